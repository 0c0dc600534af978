// Feeds a text file to the core: chardet and TextDecoder decode it, and Papa Parse splits it.

import { analyse } from "chardet";
import Papa from "papaparse";
import type { Dialect, TableFile } from "#library-module";
import { tr } from "../messages.ts";
import { addRows, cellEnd, plainText, rowEnd } from "./native.ts";
import { type Pace, within } from "./pace.ts";

const firstPiece = 1 << 19;
const piece = 1 << 17;
const longestRow = 1 << 21;

/** Single-byte encodings are told apart by their prose, of which a table has too little. */
const isReliable = ({ name, confidence }: { name: string; confidence: number }): boolean =>
  confidence >= 80 && /^(UTF-8|UTF-16|Shift_JIS|GB18030|Big5|EUC)/.test(name);

/** The detector is slow and learns nothing from ASCII, so it is shown where that ends. */
async function encodingOf(bytes: Uint8Array, pace: Pace): Promise<string> {
  const stride = 1 << 20;
  for (let start = 0; start < bytes.length; start += stride) {
    const at = firstBeyondAscii(bytes, start, Math.min(start + stride, bytes.length));
    if (at >= 0) {
      const matches = analyse(bytes.subarray(at, at + 2048));
      return matches.find(isReliable)?.name ?? "windows-1252";
    }
    await pace(start / bytes.length);
  }
  return "utf-8";
}

function firstBeyondAscii(bytes: Uint8Array, start: number, end: number): number {
  const words = new DataView(bytes.buffer, bytes.byteOffset);
  let at = start;
  while (at + 4 <= end && (words.getInt32(at, true) & 0x80808080) === 0) at += 4;
  for (; at < end; at++) if ((bytes[at] as number) > 127) return at;
  return -1;
}

function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding);
  } catch {
    throw new Error(
      `encoding must be one that TextDecoder knows, not ${JSON.stringify(encoding)}.`,
    );
  }
}

/** Whole lines, ended by "\n", in pieces of a few milliseconds' work. */
function* linesOf(bytes: Uint8Array, decoder: TextDecoder): Generator<[string, number]> {
  let rest = "";
  for (let start = 0, end = firstPiece; start < bytes.length; start = end, end += piece) {
    const last = end >= bytes.length;
    rest += decoder.decode(bytes.subarray(start, end), { stream: true });
    if (last) rest += `${decoder.decode()}\n`;
    const text = rest.includes("\r") ? rest.replace(/\r\n|\r(?!$)/g, "\n") : rest;
    const cut = text.lastIndexOf("\n") + 1;
    rest = text.slice(cut);
    if (rest.length > longestRow) throw new Error(tr("A row is longer than the limit of 2 MB."));
    if (cut > 0) yield [plainText(text.slice(0, cut)), Math.min(1, end / bytes.length)];
  }
}

/** For a regular expression. */
const literal = (letter: string): string =>
  `\\x${letter.charCodeAt(0).toString(16).padStart(2, "0")}`;

const quoteError = (row: number): Error =>
  new Error(
    tr("A cell in row {row} opens with a quote, but does not end with one.", { row: String(row) }),
  );

/** Adds the rows that end in `lines`, and returns the row that is still within quotes, if any. */
function addQuoted(file: TableFile, lines: string, dialect: Dialect): string {
  const { separator, quote, escape: escapeChar, comment } = dialect;
  const spaced = separator === " ";
  // The parser sees a quote only at the very start of a cell.
  const gapBeforeQuote = new RegExp(`(^|[\\n${literal(separator)}]) +(?=${quote}[^${quote}])`, "g");
  const text = spaced ? lines.replaceAll("\t", " ") : lines.replace(gapBeforeQuote, "$1");
  const config = { delimiter: separator, quoteChar: quote, escapeChar, comments: comment };
  const parser = new Papa.Parser({ ...config, newline: "\n" });
  const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, true);
  if (errors[0]) throw quoteError(file.nextRow() + (errors[0].row ?? 0));
  addRows(file, data.map((cells) => cells.join(cellEnd) + rowEnd).join(""), true);
  return text.slice(meta.cursor);
}

/** Lines whose quotes protect nothing skip the parser, which takes longer than all the rest. */
function withoutIdleQuotes(
  lines: string,
  { quote, separator, escape: escapeChar }: Dialect,
): string | undefined {
  if (!lines.includes(quote)) return lines;
  if (separator === " " || escapeChar !== quote) return undefined;
  const ends = `\\n${literal(separator)}`;
  const idle = new RegExp(`(?<![^${ends}])"([^"${ends}]*)"(?=[${ends}])`, "g");
  const unquoted = lines.replace(idle, "$1");
  return unquoted.includes(quote) ? undefined : unquoted;
}

function withoutLines(text: string, count: number): string {
  let start = 0;
  for (let line = 0; line < count; line++) start = text.indexOf("\n", start) + 1;
  return text.slice(start);
}

export interface TextFacts {
  encoding: string;
  separator: string;
  /** Some bytes meant nothing in that encoding. */
  damaged: boolean;
}

export async function addText(
  file: TableFile,
  bytes: Uint8Array,
  encoding: string | undefined,
  pace: Pace,
): Promise<TextFacts> {
  const decoder = decoderFor(encoding ?? (await encodingOf(bytes, within(pace, 0, 0.05))));
  let dialect: Dialect | undefined;
  let open = "";
  let damaged = false;
  for (let [lines, share] of linesOf(bytes, decoder)) {
    if (!dialect) {
      dialect = file.openText(new TextEncoder().encode(lines));
      lines = withoutLines(lines, dialect.linesBefore);
      await pace(0.05);
    }
    damaged ||= lines.includes("\ufffd");
    const unquoted = open ? undefined : withoutIdleQuotes(lines, dialect);
    if (unquoted === undefined) open = addQuoted(file, open + lines, dialect);
    else addRows(file, unquoted, false);
    if (open.length > longestRow) break;
    await pace(0.05 + 0.95 * share);
  }
  if (open.includes(dialect?.quote ?? '"')) throw quoteError(file.nextRow());
  return { encoding: decoder.encoding, separator: dialect?.separator ?? ",", damaged };
}
