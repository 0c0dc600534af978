// The sheets of a workbook in any format.

import { tr } from "../../messages.ts";
import type { Source } from "../form.ts";
import type { TableNative } from "../native.ts";
import { isCancellation } from "../pace.ts";
import { Archive } from "./archive.ts";
import { odsSheets } from "./ods.ts";
import { Sheet } from "./sheet.ts";
import type { OldSheet } from "./xls.ts";
import { xlsxSheets } from "./xlsx.ts";

/** Opens an .xls file, in a worker or not. */
export type OldSheetsOf = (bytes: Uint8Array) => Promise<OldSheet[]>;

export async function zippedSheets(native: TableNative, source: Source): Promise<Sheet[]> {
  const archive = await Archive.open(native, source.bytes, source.pace);
  return archive.sizeOf("content.xml")
    ? odsSheets(archive)
    : xlsxSheets(archive, source.options.sheet);
}

export async function xlsSheets(
  native: TableNative,
  { bytes, pace }: Source,
  open: OldSheetsOf,
): Promise<Sheet[]> {
  const opened = await open(bytes).catch((cause: unknown) => {
    if (isCancellation(cause)) throw cause;
    throw new Error(
      tr(
        "This file has a password, is older than Excel 97, is damaged, or is not a workbook. Save it as .xlsx with no password.",
      ),
      { cause },
    );
  });
  const sheets: Sheet[] = [];
  for (const { name, hidden, rows, mayLackTexts, merges } of opened) {
    const sheet = new Sheet(native, name, hidden);
    for (const [row, cells] of rows.entries()) {
      for (const [column, text] of cells.entries()) sheet.put(text, row, column);
      if (row % 256 === 0) await pace(1);
    }
    for (const { startRow, startCol, endRow } of merges) {
      sheet.merge(startRow, startCol, endRow - startRow + 1);
    }
    if (mayLackTexts) {
      const text = tr(
        "In an .xls file, the first text that a filled-down formula gives is read as missing. If this sheet has such formulas, save it as .xlsx.",
      );
      sheet.remarks.push({ text, doubtful: true });
    }
    sheets.push(sheet);
  }
  return sheets;
}
