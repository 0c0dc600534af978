// The core's side of reading a table, which the page's and the library's modules both have.
import type { Native, TableFile } from "#library-module";

export type TableNative = Pick<
  Native,
  "maxFileBytes" | "fileKind" | "checkSheetSize" | "newTableFile"
>;

/** Cells cross to the core in bulk, with these between cells and after rows. */
export const cellEnd = "\x1f";
export const rowEnd = "\x1e";

/** Free of those marks, and with one spelling for accents and spaces that look the same. */
export function plainText(text: string): string {
  const spaced = text.replaceAll(cellEnd, " ").replaceAll(rowEnd, " ").replaceAll("\u00a0", " ");
  return /[\u0300-\uffff]/.test(spaced) ? spaced.normalize() : spaced;
}

const encoder = new TextEncoder();

export function addRows(file: TableFile, rows: string, packed: boolean): void {
  const { written } = encoder.encodeInto(rows, file.room(3 * rows.length));
  file.add(written, packed);
}
