// From a file's bytes to a table in the core, for the page and the library alike.

import type { Description, TableFile } from "#library-module";
import { tr, trCount } from "../messages.ts";
import { addRows, type TableNative } from "./native.ts";
import { type Pace, runToEnd, within } from "./pace.ts";
import { addText } from "./text.ts";
import type { ReadTableOptions, TableNote } from "./types.ts";
import type { PackedSheet } from "./workbook.ts";
import { type Parts, unpack } from "./workbook_archive.ts";

export interface ReadRequest {
  bytes: Uint8Array;
  options: ReadTableOptions;
  pace: Pace;
  sheetsOf: (parts: Parts) => Promise<PackedSheet[]>;
}

/** What was found out about the file's form. */
interface Form {
  encoding?: string;
  separator?: string;
  sheet?: string;
  sheets?: string[];
  notes: TableNote[];
}

/** Its owner deletes `file`. */
export type ReadFile = Description & Form & { file: TableFile };

/** Enough for `fileKind`. */
export const firstBytes = 256;

async function addWorkbook(
  native: TableNative,
  file: TableFile,
  request: ReadRequest,
): Promise<Form> {
  const { bytes, options, pace } = request;
  const all = await request.sheetsOf(await unpack(native, bytes, within(pace, 0, 0.5)));
  const filled = all.filter(({ filledCells }) => filledCells > 0);
  const sheets = filled.map(({ name }) => name);
  const chosen = filled
    .filter(({ name }) => name === (options.sheet ?? name))
    .sort((a, b) => b.filledCells - a.filledCells)[0];
  if (!chosen) {
    const named = `sheet must be one of ${JSON.stringify(sheets)}, not ${JSON.stringify(options.sheet)}.`;
    throw new Error(sheets.length > 0 ? named : tr("The workbook is empty."));
  }
  for (const [at, rows] of chosen.pieces.entries()) {
    addRows(file, rows, true);
    await pace(0.9 + (0.1 * at) / chosen.pieces.length);
  }
  const text = trCount(
    'The workbook has {count} sheet, and this is "{sheet}".',
    'The workbook has {count} sheets, and this is "{sheet}".',
    sheets.length,
    { sheet: chosen.name },
  );
  const notes = sheets.length > 1 ? [{ text, doubtful: options.sheet === undefined }] : [];
  return { sheet: chosen.name, sheets, notes };
}

async function addTextFile(file: TableFile, { bytes, options, pace }: ReadRequest): Promise<Form> {
  const { encoding, separator, damaged } = await addText(file, bytes, options.encoding, pace);
  const notes: TableNote[] = [];
  if (damaged) {
    const text = tr("Some letters are not {encoding} and show as {mark}. Try another encoding.", {
      encoding,
      mark: "\ufffd",
    });
    notes.push({ text, doubtful: true });
  } else if (!options.encoding && !encoding.startsWith("utf")) {
    const text = tr("Read as {encoding}. If letters look wrong, choose another encoding.", {
      encoding,
    });
    notes.push({ text, doubtful: false });
  }
  return { encoding, separator, notes };
}

/** Throws an `Error` that names the cause. */
export async function readFile(native: TableNative, request: ReadRequest): Promise<ReadFile> {
  const { bytes, options, pace } = request;
  const kind = native.fileKind(bytes.subarray(0, firstBytes), bytes.length);
  if (kind === "json") throw new Error(tr("This file is JSON, not a table. Save it as CSV."));
  const file = native.newTableFile();
  try {
    file.configure(JSON.stringify(options));
    const adding = { ...request, pace: within(pace, 0, 0.5) };
    const form = await (kind === "text"
      ? addTextFile(file, adding)
      : addWorkbook(native, file, adding));
    await runToEnd(file, within(pace, 0.5, 1));
    const description = file.describe();
    return { ...description, ...form, notes: [...form.notes, ...description.notes], file };
  } catch (error) {
    file.delete();
    throw error;
  }
}
