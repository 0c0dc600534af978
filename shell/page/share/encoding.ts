// Bytes as the text of a link or a page. The zlib format's checksum shows up a mistyped letter.

import { strFromU8, strToU8 } from "fflate";
import { tr } from "../../messages.ts";

export const bytesOf = async (blob: Blob | Response): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await blob.arrayBuffer());

export const base64Url = (bytes: Uint8Array): string =>
  btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

/** Deflated, then in base64url. */
export async function encode(blob: Blob): Promise<string> {
  const deflated = new Response(blob.stream().pipeThrough(new CompressionStream("deflate")));
  return base64Url(await bytesOf(deflated));
}

/** The reverse. It stops, with a RangeError, as soon as there are more than `most` bytes. */
export async function decode(text: string, most: number): Promise<Uint8Array<ArrayBuffer>> {
  const deflated = strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
  // The browser inflates each piece whole, and a piece can grow a thousandfold.
  const piece = Math.ceil(most / 1000);
  let offset = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(stream) {
      if (offset >= deflated.length) return stream.close();
      stream.enqueue(deflated.slice(offset, offset + piece));
      offset += piece;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > most) {
      void reader.cancel();
      throw new RangeError(
        tr(
          "Its packed part, with the points or the lesson, cannot be read: it unpacks to more than the limit of {size} MB.",
          { size: String(most / 1e6) },
        ),
      );
    }
    chunks.push(read.value);
  }
  return bytesOf(new Blob(chunks));
}
