// Feeds a text file to the core, whose parsers read CSV, ARFF and libsvm, or to the JSON parser.

import type { TableFile } from "#library-module";
import { tr } from "../messages.ts";
import { decoded, decoderOf, type Pieces } from "./decoding.ts";
import { type Form, firstBytes, type Source } from "./form.ts";
import { addRows, plainText, type TableNative } from "./native.ts";
import { type Pace, within } from "./pace.ts";
import { addRecords } from "./records.ts";
import type { TableNote } from "./types.ts";

const longestRow = 1 << 21;

/** Whole lines, ended by "\n". */
function* linesOf(pieces: Pieces): Pieces {
  let rest = "";
  for (const [piece, share] of pieces) {
    rest += share < 1 ? piece : `${piece}\n`;
    const text = rest.includes("\r") ? rest.replace(/\r\n|\r(?!$)/g, "\n") : rest;
    const cut = text.lastIndexOf("\n") + 1;
    rest = text.slice(cut);
    if (rest.length > longestRow) throw new Error(tr("A row is longer than the limit of 2 MB."));
    if (cut > 0) yield [plainText(text.slice(0, cut)), share];
  }
}

/** Gives the separator. */
async function addLines(file: TableFile, pieces: Pieces, pace: Pace): Promise<string | undefined> {
  let separator: string | undefined;
  for (const [lines, share] of linesOf(pieces)) {
    if (separator === undefined) {
      separator = file.openText(new TextEncoder().encode(lines)).separator;
      await pace(0);
    }
    addRows(file, lines);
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
  function* pieces(): Pieces {
    for (const piece of decoded(bytes, decoder)) {
      damaged ||= piece[0].includes("\ufffd");
      yield piece;
    }
  }
  const adding = within(pace, 0.05, 1);
  let separator: string | undefined;
  if (kind === "records") await addRecords(native, file, pieces(), adding);
  else separator = await addLines(file, pieces(), adding);
  return { encoding, separator, notes: encodingNotes(encoding, !!options.encoding, damaged) };
}
