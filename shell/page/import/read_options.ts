// The controls that overrule how a file was read.
import { tr } from "../../messages.ts";
import type { ReadFile } from "../../tables/read_file.ts";
import type { ReadTableOptions } from "../../tables/types.ts";
import { element, field, select } from "../dom.ts";

type Labels = [value: string, label: string][];

const encodings = (): Labels => [
  ["utf-8", "UTF-8"],
  ["utf-16le", "UTF-16"],
  ["utf-16be", tr("UTF-16, big-endian")],
  ["windows-1252", tr("Western (Windows-1252)")],
  ["macintosh", tr("Western (old Mac)")],
  ["windows-1250", tr("Central European")],
  ["windows-1251", tr("Cyrillic")],
  ["windows-1253", tr("Greek")],
  ["windows-1254", tr("Turkish")],
  ["windows-1255", tr("Hebrew")],
  ["windows-1256", tr("Arabic")],
  ["gb18030", tr("Chinese, simplified")],
  ["big5", tr("Chinese, traditional")],
  ["shift_jis", tr("Japanese")],
  ["euc-kr", tr("Korean")],
];

const separators = (): Labels => [
  [",", tr("Comma")],
  [";", tr("Semicolon")],
  ["\t", tr("Tab")],
  [" ", tr("Spaces")],
  ["|", tr("Bar")],
  [":", tr("Colon")],
];

const decimals = (): Labels => [
  [".", tr("Point: 1,234.5")],
  [",", tr("Comma: 1.234,5")],
];

const kinds = (): Labels => [
  ["number", tr("Numbers")],
  ["text", tr("Text")],
];

const choices = (labels: Labels): { value: string; label: string }[] =>
  labels.map(([value, label]) => ({ value, label }));

function headerRows(found: number): Labels {
  const numbers = Array.from({ length: Math.max(20, found + 5) }, (_, at) => String(at + 1));
  return [
    ["0", tr("None")],
    ...numbers.map((number): Labels[0] => [number, tr("Row {number}", { number })]),
  ];
}

type Change = (options: ReadTableOptions) => void;

function kindFields(read: ReadFile, options: ReadTableOptions, change: Change): HTMLElement[] {
  const kindOf = (at: string): string => read.columns[Number(at)]?.kind ?? "number";
  const names = read.columns.map(({ name }, at) => ({ value: String(at), label: name }));
  const column = select(names, Object.keys(options.kinds ?? {}).at(-1) ?? "0", (at) => {
    kind.value = kindOf(at);
  });
  const kind = select(choices(kinds()), kindOf(column.value), (value) =>
    change({ ...options, kinds: { ...options.kinds, [column.value]: value } as never }),
  );
  return [field(tr("Column"), column), field(tr("Holds"), kind)];
}

/** `read` is missing when the file was refused: other options, or other `sheets`, may yet open it. */
export function readOptionFields(
  read: ReadFile | undefined,
  sheets: string[] | undefined,
  options: ReadTableOptions,
  change: Change,
  withKinds = true,
): HTMLElement {
  const menu = (label: string, key: keyof ReadTableOptions, labels: Labels): HTMLElement => {
    const used = read?.[key as keyof ReadFile];
    const found =
      labels.find(([value]) => value === String(used))?.[1] ??
      (key === "encoding" ? read?.encoding : undefined);
    const automatic =
      found && options[key] === undefined ? tr("Automatic: {found}", { found }) : tr("Automatic");
    const pick = (text: string): void => {
      const value = text && key === "headerRow" ? Number(text) : text || undefined;
      change({ ...(key === "sheet" ? {} : options), [key]: value });
    };
    return field(
      label,
      select(choices([["", automatic], ...labels]), String(options[key] ?? ""), pick),
    );
  };
  const form = sheets
    ? [
        menu(
          tr("Sheet"),
          "sheet",
          sheets.map((name) => [name, name]),
        ),
      ]
    : [
        menu(tr("Encoding"), "encoding", encodings()),
        menu(tr("Separator"), "separator", separators()),
      ];
  return element(
    "div",
    { className: "table-fields" },
    ...form,
    menu(tr("Column names"), "headerRow", headerRows(read?.headerRow ?? 0)),
    menu(tr("Decimal mark"), "decimal", decimals()),
    ...(read && withKinds ? kindFields(read, options, change) : []),
  );
}
