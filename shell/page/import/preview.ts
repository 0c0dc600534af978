// How a file was read: its first rows, and what the reader had to skip or assume.
import type { Remedy } from "#page-module";
import { tr, trCount, trIn } from "../../messages.ts";
import type { ReadFile } from "../../tables/read_file.ts";
import { element, scroller } from "../dom.ts";
import { noteList } from "./notes.ts";

const rowsShown = 4;
const columnsShown = 40;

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

export function preview(
  name: string,
  read: ReadFile,
  apply: (remedy: Remedy) => void,
): HTMLElement[] {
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
    ...noteList(read.notes, apply),
  ];
}
