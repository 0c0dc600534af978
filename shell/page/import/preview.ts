// How a file was read: its first rows, and what the reader had to skip or assume.
import { tr, trCount, trIn } from "../../messages.ts";
import type { ReadFile } from "../../tables/read_file.ts";
import type { TableNote } from "../../tables/types.ts";
import { element, scroller, stack } from "../dom.ts";

const rowsShown = 4;
const columnsShown = 40;
const notesShown = 8;

function firstRowsTable(read: ReadFile): HTMLElement {
  const columns = read.columns.slice(0, columnsShown);
  const head = columns.map(({ name, kind }) =>
    element("th", { scope: "col", className: kind, title: name }, name),
  );
  const cell = (text: string, at: number): HTMLElement =>
    element(
      "td",
      { className: columns[at]?.kind ?? "" },
      text.slice(0, 200) || element("span", { className: "muted" }, trIn("cell", "missing")),
    );
  const rows = read.file
    .firstRows(rowsShown, columnsShown)
    .map((cells) => element("tr", {}, ...cells.map(cell)));
  return element(
    "table",
    { className: "table-preview" },
    element("thead", {}, element("tr", {}, ...head)),
    element("tbody", {}, ...rows),
  );
}

/** Doubtful ones first, and the tail of a long list folded away. */
export function noteList(notes: TableNote[]): HTMLElement[] {
  const lines = notes
    .toSorted((a, b) => Number(b.doubtful) - Number(a.doubtful))
    .map(({ text, doubtful }) => element("p", { className: doubtful ? "note" : "muted" }, text));
  const more = lines.splice(notesShown);
  const summary = element(
    "summary",
    {},
    trCount("{count} more note", "{count} more notes", more.length),
  );
  return more.length > 0 ? [...lines, element("details", {}, summary, stack(...more))] : lines;
}

export function preview(name: string, read: ReadFile): HTMLElement[] {
  const columns = trCount("{count} column", "{count} columns", read.columns.length);
  const size = trCount("{count} row, {columns}", "{count} rows, {columns}", read.rowCount, {
    columns,
  });
  const encoding = read.encoding
    ? [element("span", { className: "muted" }, ` (${read.encoding.toUpperCase()})`)]
    : [];
  return [
    element(
      "p",
      { className: "table-title" },
      element("strong", {}, name),
      `: ${size}`,
      ...encoding,
    ),
    scroller(tr("First rows"), firstRowsTable(read)),
    ...noteList(read.notes),
  ];
}
