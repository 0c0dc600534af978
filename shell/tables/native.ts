// The core's side of reading a table, which the page's and the library's modules both have.
import type { Native, TableFile } from "#library-module";
import { tr } from "../messages.ts";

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

/** With an exponent, 1.234 cannot be taken for a thousand and more, as text in that form can. */
export const numberText = (value: number): string => String(value).replace(/\.\d{3}$/, "$&e0");

const encoder = new TextEncoder();

/** Lines of text after `openText`, and otherwise packed rows. */
export function addRows(file: TableFile, rows: string): void {
  file.add(encoder.encodeInto(rows, file.room(3 * rows.length)).written);
}

export function addBytes(file: TableFile, bytes: Uint8Array): void {
  file.room(bytes.length).set(bytes);
  file.add(bytes.length);
}

/** The limit on a file's size holds for what comes out of an archive too. */
export function checkUnpackedSize(native: TableNative, size: number): void {
  const most = native.maxFileBytes();
  if (size > most) {
    throw new Error(
      tr("Unpacked, the file is past the limit of {size} MB.", { size: String(most / 1e6) }),
    );
  }
}

/** Deflated data is unpacked this many bytes at a time, which can grow a thousandfold. */
export const deflatedPiece = 2048;
