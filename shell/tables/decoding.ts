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
    while (at + 4 <= end && (words.getInt32(at, true) & 0x80808080) === 0) at += 4;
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

/** Pieces of text, each with the share of the file that is done after it. */
export type Pieces = Iterable<[text: string, share: number]>;

/** After the first, which is to tell the layout by, each is a few milliseconds' work. */
export function* decoded(bytes: Uint8Array, decoder: TextDecoder): Pieces {
  for (let start = 0, end = 1 << 19; start < bytes.length; start = end, end += 1 << 17) {
    const text = decoder.decode(bytes.subarray(start, end), { stream: true });
    yield end < bytes.length ? [text, end / bytes.length] : [text + decoder.decode(), 1];
  }
}
