// Unpacks an .xlsx file within the limits. The workbook library would inflate whatever it is given,
// and fill in every empty cell up to the furthest one.

import { Unzip, UnzipInflate, zipSync } from "fflate";
import { tr, trLater } from "../messages.ts";
import type { TableNative } from "./native.ts";
import type { Pace } from "./pace.ts";

export const notAWorkbook = trLater(
  "This file is a damaged workbook, or an archive that is not .xlsx.",
);

const lastRowOfExcel = 1 << 20;

/** Follows a sheet's XML as it is inflated, and has the core check how far its values reach. */
function reachChecker(native: TableNative): (xml: Uint8Array) => void {
  const decoder = new TextDecoder();
  const reference = /<(?:\w+:)?(?:c|row)\s(?:[^<>]*?\s)?r\s*=\s*["']([A-Z]*)([^"'<>]*)["'][^<>]*>/g;
  let rest = "";
  let rows = 0;
  let columns = 0;
  return (xml) => {
    const text = rest + decoder.decode(xml, { stream: true });
    for (const [tag, letters = "", digits] of text.matchAll(reference)) {
      const row = Number(digits);
      // Cells that only have a format may lie anywhere on the sheet.
      if ((letters && !tag.endsWith("/>")) || row > lastRowOfExcel) {
        rows = Math.max(rows, row);
        columns = Math.max(columns, columnNumber(letters));
      }
    }
    native.checkSheetSize(rows, columns);
    rest = text.slice(Math.max(text.lastIndexOf(">") + 1, text.length - 1000));
  };
}

function columnNumber(letters: string): number {
  let number = 0;
  for (let at = 0; at < letters.length; at++) number = 26 * number + letters.charCodeAt(at) - 64;
  return number;
}

/** The pieces of each XML part, by path. */
export type Parts = Record<string, Uint8Array[]>;

/** Counts the bytes that really come out: an archive's own figures can be wrong. */
export async function unpack(native: TableNative, bytes: Uint8Array, pace: Pace): Promise<Parts> {
  const parts: Parts = {};
  const fresh: [Uint8Array, (xml: Uint8Array) => void][] = [];
  const archive = new Unzip((entry) => {
    if (!/\.(xml|rels)$/.test(entry.name)) return;
    const pieces: Uint8Array[] = [];
    const check = reachChecker(native);
    parts[entry.name] = pieces;
    entry.ondata = (error, xml) => {
      if (error) throw error;
      pieces.push(xml);
      fresh.push([xml, check]);
    };
    entry.start();
  });
  archive.register(UnzipInflate);
  const piece = 2048; // which can inflate a thousandfold
  let total = 0;
  for (let start = 0; start < bytes.length; start += piece) {
    try {
      archive.push(bytes.subarray(start, start + piece), start + piece >= bytes.length);
    } catch (cause) {
      throw new Error(tr(notAWorkbook), { cause });
    }
    for (const [xml, check] of fresh.splice(0)) {
      total += xml.length;
      check(xml);
    }
    if (total > native.maxFileBytes()) {
      throw new Error(
        tr("Unpacked, the workbook is past the limit of {size} MB.", {
          size: String(native.maxFileBytes() / 1e6),
        }),
      );
    }
    await pace(start / bytes.length);
  }
  return parts;
}

/** An archive of the parts with no compression, which the library opens with no worker of its own. */
export async function repack(parts: Parts): Promise<Uint8Array> {
  const files: Record<string, Uint8Array> = {};
  for (const [path, pieces] of Object.entries(parts)) {
    files[path] = new Uint8Array(await new Blob(pieces as BlobPart[]).arrayBuffer());
  }
  return zipSync(files, { level: 0 });
}
