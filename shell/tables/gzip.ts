// Unpacks a .gz file within the limit.
import { tr } from "../messages.ts";
import { checkUnpackedSize, type TableNative } from "./native.ts";
import type { Pace } from "./pace.ts";

/** The browser unpacks this many bytes in one go, which can grow a thousandfold. */
const packedPiece = 8192;

async function* piecesOf(bytes: Uint8Array): AsyncGenerator<[piece: Uint8Array, share: number]> {
  let start = 0;
  const packed = new ReadableStream({
    pull(stream) {
      if (start >= bytes.length) return stream.close();
      stream.enqueue(bytes.slice(start, start + packedPiece));
      start += packedPiece;
    },
  });
  const reader = packed.pipeThrough(new DecompressionStream("gzip")).getReader();
  for (;;) {
    const { value } = await reader.read().catch((cause: unknown) => {
      throw new Error(tr("This gzip file is cut short or damaged."), { cause });
    });
    if (!value) return;
    yield [value, Math.min(1, start / bytes.length)];
  }
}

/** The first bytes inside, from the first few thousand of a .gz file. None if those are damaged. */
export async function gunzipStart(start: Uint8Array): Promise<Uint8Array> {
  const first = await piecesOf(start)
    .next()
    .catch(() => undefined);
  return first?.value?.[0] ?? new Uint8Array();
}

export async function gunzip(
  native: TableNative,
  bytes: Uint8Array,
  pace: Pace,
): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const [piece, share] of piecesOf(bytes)) {
    size += piece.length;
    checkUnpackedSize(native, size);
    pieces.push(piece);
    await pace(0.95 * share);
  }
  const whole = new Uint8Array(size);
  let done = 0;
  for (const piece of pieces) {
    whole.set(piece, done);
    done += piece.length;
    await pace(0.95 + (0.05 * done) / size);
  }
  return whole;
}
