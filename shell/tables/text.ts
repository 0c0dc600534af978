// Feeds a text file to the core, whose parsers read CSV, ARFF and libsvm, or to the JSON parser.

import type { TableFile } from "#library-module";
import { tr } from "../messages.ts";
import { asUtf8, decoded, decoderOf, type Pieces } from "./decoding.ts";
import { type Form, firstBytes, type Source } from "./form.ts";
import { addRows, plainText, type TableNative } from "./native.ts";
import { type Pace, within } from "./pace.ts";
import { addRecords } from "./records.ts";
import type { TableNote } from "./types.ts";

const longestRow = 1 << 21;

const [lineFeed, carriageReturn] = [10, 13];

/** Whole lines, with their ends as they are in the file. Each piece is good until the next. */
function* linesOf(pieces: Pieces<Uint8Array>): Pieces<Uint8Array> {
  let held = new Uint8Array();
  let size = 0;
  for (const [piece, share] of pieces) {
    if (held.length <= size + piece.length) {
      const larger = new Uint8Array(2 * (size + piece.length + 1));
      larger.set(held);
      held = larger;
    }
    held.set(piece, size);
    size += piece.length;
    if (share === 1) held[size++] = lineFeed;
    const text = held.subarray(0, size);
    // A carriage return at the very end may yet be followed by its line feed.
    const cut = text.lastIndexOf(lineFeed) + 1 || text.lastIndexOf(carriageReturn, -2) + 1;
    if (size - cut > longestRow) throw new Error(tr("A row is longer than the limit of 2 MB."));
    if (cut > 0) yield [text.subarray(0, cut), share];
    held.copyWithin(0, cut, size);
    size -= cut;
  }
}

/** Gives the separator. `seen` is shown all the text that is more than plain ASCII. */
async function addLines(
  file: TableFile,
  pieces: Pieces<Uint8Array>,
  seen: (text: string) => string,
  pace: Pace,
): Promise<string | undefined> {
  let separator: string | undefined;
  for (const [lines, share] of linesOf(pieces)) {
    file.room(lines.length).set(lines);
    // Decoding and encoding again would take as long as parsing does.
    const isPlain = file.isPlain(lines.length);
    const text = isPlain ? "" : plainText(seen(new TextDecoder().decode(lines)));
    if (separator === undefined) {
      separator = file.openText(isPlain ? lines : new TextEncoder().encode(text)).separator;
      await pace(0);
    }
    if (isPlain) file.add(lines.length);
    else addRows(file, text);
    await pace(share);
  }
  return separator;
}

function encodingNotes(encoding: string, chosen: boolean, damaged: boolean): TableNote[] {
  if (damaged) {
    const values = { encoding, mark: "\ufffd" };
    const text = tr(
      "Some letters are not {encoding} and show as {mark}. Try another encoding.",
      values,
    );
    return [{ text, doubtful: true }];
  }
  const text = tr("Read as {encoding}. If letters look wrong, choose another encoding.", {
    encoding,
  });
  return chosen || encoding.startsWith("utf") ? [] : [{ text, doubtful: true }];
}

export async function addText(
  native: TableNative,
  file: TableFile,
  { bytes, options, pace }: Source,
): Promise<Form> {
  const decoder = await decoderOf(bytes, options.encoding, within(pace, 0, 0.05));
  const { encoding } = decoder;
  // Only now can JSON in UTF-16 be told from other text.
  const start = decoder.decode(bytes.subarray(0, firstBytes), { stream: true }) + decoder.decode();
  const kind = native.fileKind(new TextEncoder().encode(start), bytes.length);
  if (kind === "json") {
    throw new Error(tr("This file is one JSON object, not a list of records, one for each row."));
  }
  let damaged = false;
  const seen = (text: string): string => {
    damaged ||= text.includes("\ufffd");
    return text;
  };
  function* texts(): Pieces {
    for (const [text, share] of decoded(bytes, decoder)) yield [seen(text), share];
  }
  const adding = within(pace, 0.05, 1);
  let separator: string | undefined;
  if (kind === "records") await addRecords(native, file, texts(), adding);
  else separator = await addLines(file, asUtf8(bytes, decoder), seen, adding);
  return { encoding, separator, notes: encodingNotes(encoding, !!options.encoding, damaged) };
}
