// Unpacks a .gz file within the limit.
import { tr } from "../messages.ts";
import { checkUnpackedSize, deflatedPiece, type TableNative } from "./native.ts";
import type { Pace } from "./pace.ts";

export async function gunzip(
  native: TableNative,
  bytes: Uint8Array,
  pace: Pace,
): Promise<Uint8Array> {
  let start = 0;
  const packed = new ReadableStream({
    pull(stream) {
      if (start >= bytes.length) return stream.close();
      stream.enqueue(bytes.slice(start, start + deflatedPiece));
      start += deflatedPiece;
    },
  });
  const reader = packed.pipeThrough(new DecompressionStream("gzip")).getReader();
  const pieces: BlobPart[] = [];
  for (let size = 0; ; ) {
    const { value } = await reader.read().catch((cause: unknown) => {
      throw new Error(tr("This gzip file is cut short or damaged."), { cause });
    });
    if (!value) return new Uint8Array(await new Blob(pieces).arrayBuffer());
    size += value.length;
    checkUnpackedSize(native, size);
    pieces.push(value);
    await pace(Math.min(1, start / bytes.length));
  }
}
