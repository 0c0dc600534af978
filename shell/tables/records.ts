// JSON tables: a list of records or of rows, or JSON Lines. Unlike JSON.parse, this parser can
// pause, and it keeps a key such as "2019" in its place.

import { JSONParser, type ParsedElementInfo, TokenType } from "@streamparser/json";
import type { TableFile } from "#library-module";
import { tr } from "../messages.ts";
import type { Pieces } from "./decoding.ts";
import { addRows, cellEnd, numberText, plainText, rowEnd, type TableNative } from "./native.ts";
import { type Pace, within } from "./pace.ts";

const deepest = 32;

function cellText(value: unknown): string {
  return typeof value === "number" ? numberText(value) : plainText(String(value ?? ""));
}

/** Takes values in the order of the file. Nested ones get names such as "size.width". */
class Records {
  readonly columns = new Map<string, number>();
  /** Each lacks the columns that came up after it. */
  readonly rows: [packed: string, width: number][] = [];
  /** The rows are lists, and so have no names. */
  areLists: boolean | undefined;
  #cells: string[] = [];
  /** How deep the records lie: 1 in a list, and 0 in JSON Lines. */
  depth = 0;

  constructor(private readonly native: TableNative) {}

  take({ value, key, stack }: ParsedElementInfo): void {
    const isNested = typeof value === "object" && value !== null;
    if (stack.length === this.depth) this.#endRow(isNested ? Array.isArray(value) : undefined);
    if (stack.length <= this.depth || isNested) return;
    const name = [...stack.slice(this.depth + 1).map((parent) => parent.key), key].join(".");
    if (!this.columns.has(name)) {
      this.columns.set(name, this.columns.size);
      this.native.checkSheetSize(this.rows.length, this.columns.size);
    }
    this.#cells[this.columns.get(name) as number] = cellText(value);
  }

  #endRow(isList: boolean | undefined): void {
    this.areLists ??= isList;
    if (isList === undefined || isList !== this.areLists) throw new Error("not a record");
    this.#cells.length = Math.max(1, this.columns.size);
    this.rows.push([this.#cells.join(cellEnd), this.#cells.length]);
    this.#cells = [];
  }
}

async function parse(native: TableNative, pieces: Pieces, pace: Pace): Promise<Records> {
  const records = new Records(native);
  const parser = new JSONParser({ keepStack: false, separator: "" });
  let open = 0;
  parser.onValue = (element) => records.take(element);
  parser.onToken = ({ token }) => {
    if (open === 0) records.depth = token === TokenType.LEFT_BRACKET ? 1 : 0;
    if (token === TokenType.LEFT_BRACKET || token === TokenType.LEFT_BRACE) open++;
    if (token === TokenType.RIGHT_BRACKET || token === TokenType.RIGHT_BRACE) open--;
    if (open > deepest) throw new Error("nested too deeply");
  };
  const checkSize = (): void => native.checkSheetSize(records.rows.length, records.columns.size);
  for (const [text, share] of pieces) {
    try {
      parser.write(text);
      if (share === 1) parser.end();
    } catch (cause) {
      checkSize();
      const record = String(records.rows.length + 1);
      throw new Error(
        tr(
          "Record {record} is cut short, is not valid JSON, or is not a record. JSON allows no NaN, comments or trailing commas.",
          { record },
        ),
        { cause },
      );
    }
    checkSize();
    await pace(share);
  }
  return records;
}

export async function addRecords(
  native: TableNative,
  file: TableFile,
  pieces: Pieces,
  pace: Pace,
): Promise<void> {
  const { columns, rows, areLists } = await parse(native, pieces, within(pace, 0, 0.9));
  if (!areLists) {
    const names = [...columns.keys()].map((name) => plainText(name) + cellEnd).join("");
    file.openRecords(new TextEncoder().encode(names));
  }
  const padded = ([cells, width]: Records["rows"][0]): string =>
    cells + cellEnd.repeat(Math.max(0, columns.size - width)) + rowEnd;
  const block = Math.ceil(20_000 / (columns.size + 1));
  for (let start = 0; start < rows.length; start += block) {
    addRows(
      file,
      rows
        .slice(start, start + block)
        .map(padded)
        .join(""),
    );
    await pace(0.9 + (0.1 * start) / rows.length);
  }
}
