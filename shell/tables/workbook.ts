// A workbook's sheets as packed cells. It needs no WebAssembly, so that a worker can do it.

import readWorkbook, { type CellValue } from "read-excel-file/universal";
import { tr } from "../messages.ts";
import { cellEnd, plainText, rowEnd } from "./native.ts";
import { notAWorkbook, type Parts, repack } from "./workbook_archive.ts";

export interface PackedSheet {
  name: string;
  filledCells: number;
  /** Whole rows, a few milliseconds' work each. */
  pieces: string[];
}

function cellText(cell: CellValue | Date | null): string {
  if (cell instanceof Date) return cell.toJSON()?.replace(/(T00:00:00)?\.000Z$/, "") ?? "";
  if (typeof cell === "boolean") return cell ? "TRUE" : "FALSE";
  // With an exponent, 1.234 cannot be taken for a thousand and more, as text in that form can.
  if (typeof cell === "number") return String(cell).replace(/\.\d{3}$/, "$&e0");
  return plainText(String(cell ?? ""));
}

function packed(name: string, rows: (CellValue | null)[][]): PackedSheet {
  const rowsInPiece = Math.ceil(20_000 / (rows[0]?.length || 1));
  const pieces: string[] = [];
  for (let start = 0; start < rows.length; start += rowsInPiece) {
    const lines = rows.slice(start, start + rowsInPiece).map((row) => row.map(cellText));
    pieces.push(lines.map((cells) => cells.join(cellEnd) + rowEnd).join(""));
  }
  const filledCells = rows.reduce((sum, row) => sum + row.filter((at) => at !== null).length, 0);
  return { name, filledCells, pieces };
}

export async function sheetsOf(parts: Parts): Promise<PackedSheet[]> {
  try {
    const sheets = await readWorkbook(await repack(parts));
    return sheets.map(({ sheet, data }) => packed(sheet, data));
  } catch (cause) {
    throw new Error(tr(notAWorkbook), { cause });
  }
}
