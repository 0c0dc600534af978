// From a file's bytes to a table in the core, for the page and the library alike.

import type { Description, TableFile } from "#library-module";
import { tr } from "../messages.ts";
import { type Form, firstBytes, type Source } from "./form.ts";
import { gunzip } from "./gzip.ts";
import type { TableNative } from "./native.ts";
import { type Pace, runToEnd, within } from "./pace.ts";
import { addText } from "./text.ts";
import { readBestSheet } from "./workbook/choice.ts";
import { type OldSheetsOf, xlsSheets, zippedSheets } from "./workbook/index.ts";

export interface ReadRequest extends Source {
  oldSheetsOf: OldSheetsOf;
}

/** Its owner deletes `file`. */
export type ReadFile = Omit<Description, "notes"> & Form & { file: TableFile };

async function readCells(
  native: TableNative,
  { options, pace }: Source,
  add: (file: TableFile, pace: Pace) => Promise<Form>,
): Promise<ReadFile> {
  const file = native.newTableFile();
  try {
    file.configure(JSON.stringify(options));
    const form = await add(file, within(pace, 0, 0.5));
    await runToEnd(file, within(pace, 0.5, 1));
    const description = file.describe();
    return { ...description, ...form, notes: [...form.notes, ...description.notes], file };
  } catch (error) {
    file.delete();
    throw error;
  }
}

const kindOf = (native: TableNative, bytes: Uint8Array): ReturnType<TableNative["fileKind"]> =>
  native.fileKind(bytes.subarray(0, firstBytes), bytes.length);

/** Throws an `Error` that names the cause. */
export async function readFile(native: TableNative, request: ReadRequest): Promise<ReadFile> {
  const { bytes, options, pace } = request;
  const kind = kindOf(native, bytes);
  if (kind === "gzip") {
    const inside = await gunzip(native, bytes, within(pace, 0, 0.2));
    if (kindOf(native, inside) === "gzip") {
      throw new Error(tr("This gzip file holds another one. Unpack it first."));
    }
    return readFile(native, { ...request, bytes: inside, pace: within(pace, 0.2, 1) });
  }
  if (kind !== "zip" && kind !== "old-workbook") {
    return readCells(native, request, (file, pace) =>
      addText(native, file, { bytes, options, pace }),
    );
  }
  const opening = { ...request, pace: within(pace, 0, 0.7) };
  const sheets = await (kind === "zip"
    ? zippedSheets(native, opening)
    : xlsSheets(native, opening, request.oldSheetsOf));
  const reading = { ...request, pace: within(pace, 0.7, 1) };
  return readBestSheet(sheets, options.sheet, (add) => readCells(native, reading, add));
}
