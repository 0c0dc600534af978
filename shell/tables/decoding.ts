// From bytes to text: chardet names the encoding, and TextDecoder decodes it.

import { detect } from "chardet";
import { tr } from "../messages.ts";
import type { Pace } from "./pace.ts";

async function firstBeyondAscii(bytes: Uint8Array, pace: Pace): Promise<number | undefined> {
  const stride = 1 << 20;
  const words = new DataView(bytes.buffer, bytes.byteOffset);
  for (let start = 0; start < bytes.length; start += stride) {
    const end = Math.min(start + stride, bytes.length);
    let at = start;
    for (; at + 16 <= end; at += 16) {
      const first = words.getInt32(at, true) | words.getInt32(at + 4, true);
      const second = words.getInt32(at + 8, true) | words.getInt32(at + 12, true);
      if (((first | second) & 0x80808080) !== 0) break;
    }
    for (; at < end; at++) if ((bytes[at] as number) > 127) return at;
    await pace(start / bytes.length);
  }
  return undefined;
}

/**
 * What the detector is shown: it is slow and learns nothing from ASCII, so this is the text around
 * `at`, cut between letters. It is sure of UTF-8 only from the fourth letter on, hence the copies.
 */
function sampleAround(bytes: Uint8Array, at: number): Uint8Array {
  let end = at + 512;
  while (end < at + 4096 && (bytes[end] ?? 0) > 127) end++;
  const text = [...bytes.subarray(Math.max(0, at - 64), end)];
  return Uint8Array.from([text, text, text, text].flat());
}

export async function decoderOf(
  bytes: Uint8Array,
  chosen: string | undefined,
  pace: Pace,
): Promise<TextDecoder> {
  const at = chosen === undefined ? await firstBeyondAscii(bytes, pace) : undefined;
  const encoding = at === undefined ? (chosen ?? "utf-8") : String(detect(sampleAround(bytes, at)));
  try {
    return new TextDecoder(encoding);
  } catch {
    throw new Error(
      chosen === undefined
        ? tr("The text seems to be {encoding}, which cannot be read. Save it as UTF-8.", {
            encoding,
          })
        : `encoding must be one that TextDecoder knows, not ${JSON.stringify(chosen)}.`,
    );
  }
}

/** Pieces of a file, each with the share of it that is done after the piece. */
export type Pieces<Piece = string> = Iterable<[piece: Piece, share: number]>;

/** After the first, which is to tell the layout by, each is a few milliseconds' work. */
function* piecesOf(bytes: Uint8Array): Pieces<Uint8Array> {
  for (let start = 0, end = 1 << 19; start < bytes.length; start = end, end += 1 << 17) {
    yield [bytes.subarray(start, end), Math.min(1, end / bytes.length)];
  }
}

export function* decoded(bytes: Uint8Array, decoder: TextDecoder): Pieces {
  for (const [piece, share] of piecesOf(bytes)) {
    yield [decoder.decode(piece, { stream: share < 1 }), share];
  }
}

/** A piece may end within a letter, and what claimed to be UTF-8 already is not checked. */
export function* asUtf8(bytes: Uint8Array, decoder: TextDecoder): Pieces<Uint8Array> {
  if (decoder.encoding === "utf-8") return yield* piecesOf(bytes);
  for (const [text, share] of decoded(bytes, decoder))
    yield [new TextEncoder().encode(text), share];
}
