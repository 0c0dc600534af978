// The cells of an .xls workbook. The libraries cannot pause, so this needs no WebAssembly and can
// run in a worker.

import { readXls as readMerges } from "hucre";
import { type Cell, readXls } from "xls-reader";
import { numberText, plainText } from "../native.ts";
import { dateText, flagText, secondsInDay, timeText } from "./cells.ts";

export interface OldSheet {
  name: string;
  hidden: boolean;
  rows: string[][];
  /** Both libraries skip the first result of a shared formula if it is text. */
  mayLackTexts: boolean;
  merges: { startRow: number; startCol: number; endRow: number }[];
}

/** The library gives a time of day as one on the day that Excel counts from. */
const dayZero = Date.UTC(1899, 11, 30);

function momentText(date: Date): string {
  // The library rounds down, which makes 09:04:59.999 of 09:05.
  const time = Math.round(date.getTime() / 10) * 10;
  const seconds = (time - dayZero) / 1000;
  return seconds >= 0 && seconds < 2 * secondsInDay ? timeText(seconds) : dateText(new Date(time));
}

function cellText(cell: Cell): string {
  if (cell instanceof Date) return momentText(cell);
  if (typeof cell === "boolean") return flagText(cell);
  return typeof cell === "number" ? numberText(cell) : plainText(String(cell ?? ""));
}

const hasGapAboveText = (rows: readonly (readonly Cell[])[]): boolean =>
  rows.some((cells, row) =>
    cells.some(
      (cell, at) =>
        cell === null && rows[row - 1]?.[at] != null && typeof rows[row + 1]?.[at] === "string",
    ),
  );

/** xls-reader knows nothing of merged cells, and hucre nothing of hidden sheets. */
export async function oldSheetsOf(bytes: Uint8Array): Promise<OldSheet[]> {
  const { sheets } = await readMerges(bytes);
  return readXls(bytes).sheets.map(({ name, visibility, rows }) => ({
    name,
    hidden: visibility !== "visible",
    rows: rows.map((cells) => cells.map(cellText)),
    mayLackTexts: hasGapAboveText(rows),
    merges: sheets.find((sheet) => sheet.name === name)?.merges ?? [],
  }));
}
