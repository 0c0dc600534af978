// From a file's bytes to a table in the core, for the page and the library alike.

import type { Description, TableFile } from "#library-module";
import { tr } from "../messages.ts";
import { type Form, firstBytes, type NamedBytes, type Source } from "./form.ts";
import { gunzip } from "./gzip.ts";
import { addIdx } from "./idx.ts";
import type { TableNative } from "./native.ts";
import { type Pace, runToEnd, within } from "./pace.ts";
import { addText } from "./text.ts";
import { readBestSheet } from "./workbook/choice.ts";
import { type OldSheetsOf, xlsSheets, zippedSheets } from "./workbook/index.ts";

export interface ReadRequest extends Omit<Source, "bytes"> {
  /** One file, or IDX files that belong together. */
  files: NamedBytes[];
  /** Whether a lone IDX file is refused for lack of its partner. */
  needsPairs?: boolean;
  oldSheetsOf: OldSheetsOf;
}

/** Its owner deletes `file`. */
export type ReadFile = Omit<Description, "notes"> & Form & { file: TableFile };

async function readCells(
  native: TableNative,
  { options, pace }: ReadRequest,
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

async function unpacked(native: TableNative, file: NamedBytes, pace: Pace): Promise<NamedBytes> {
  if (kindOf(native, file.bytes) !== "gzip") return file;
  const bytes = await gunzip(native, file.bytes, pace);
  if (kindOf(native, bytes) === "gzip") {
    throw new Error(tr("This gzip file holds another one. Unpack it first."));
  }
  return { ...file, bytes };
}

/** Throws an `Error` that names the cause. */
export async function readFile(native: TableNative, request: ReadRequest): Promise<ReadFile> {
  const isPacked = request.files.some(({ bytes }) => kindOf(native, bytes) === "gzip");
  const unpacking = within(request.pace, 0, isPacked ? 0.3 : 0);
  const total = request.files.reduce((sum, { bytes }) => sum + bytes.length, 0);
  const files: NamedBytes[] = [];
  let done = 0;
  for (const file of request.files) {
    const from = done / total;
    done += file.bytes.length;
    files.push(await unpacked(native, file, within(unpacking, from, done / total)));
  }
  const pace = within(request.pace, isPacked ? 0.3 : 0, 1);
  return readUnpacked(native, { ...request, files, pace });
}

async function readUnpacked(native: TableNative, request: ReadRequest): Promise<ReadFile> {
  const { files, options, pace } = request;
  const { bytes } = files[0] as NamedBytes;
  const kind = kindOf(native, bytes);
  if (kind === "idx" || files.length > 1) {
    const needsPairs = request.needsPairs ?? false;
    return readCells(native, request, (file, pace) => addIdx(file, files, needsPairs, pace));
  }
  if (kind !== "zip" && kind !== "old-workbook") {
    return readCells(native, request, (file, pace) =>
      addText(native, file, { bytes, options, pace }),
    );
  }
  const opening = { bytes, options, pace: within(pace, 0, 0.7) };
  const sheets = await (kind === "zip"
    ? zippedSheets(native, opening)
    : xlsSheets(native, opening, request.oldSheetsOf));
  const reading = { ...request, pace: within(pace, 0.7, 1) };
  return readBestSheet(sheets, options.sheet, (add) => readCells(native, reading, add));
}
