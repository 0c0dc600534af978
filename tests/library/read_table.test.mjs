// What the libraries and the core make of files together. The meaning of cells is tested natively.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { loadKnn } from "../../dist/knn.mjs";
import { root } from "../../tools/process.mjs";
import { python } from "../../tools/toolchain.mjs";
import { samples } from "../support/docs.mjs";
import { archive, csvText, measurementRows, workbook, workbookOfXml } from "../support/tables.mjs";

const knn = await loadKnn();
const read = (content, options) => knn.readTable(Buffer.from(content), options);
const values = (table) => table.columns.map((column) => column.values);

const expected = [
  { name: "größe", kind: "number", values: [1.5, null, -30.125] },
  { name: "count", kind: "number", values: [10, 20, 30] },
  { name: "café", kind: "text", values: ['Smith, "Jo"', "5 € – l’été", 'Smith, "Jo"'] },
];
const jo = '"Smith, ""Jo"""';
const clean = `größe,count,café\n1.5,10,${jo}\nNA,20,5 € – l’été\n-30.125,30,${jo}\n`;
const utf16 = Buffer.from(`\ufeff${clean}`, "utf16le");
const beyondLatin1 = { "€": "\x80", "–": "\x96", "’": "\x92" };
const windows1252 = (text) =>
  Buffer.from(
    text.replace(/[€–’]/g, (letter) => beyondLatin1[letter]),
    "latin1",
  );
const cells = [0, 1, 2].map((row) => expected.map((column) => column.values[row]));
const names = expected.map(({ name }) => name);

const savedAs = {
  clean,
  "a byte-order mark": `\ufeff${clean}`,
  "UTF-16": utf16,
  "big-endian UTF-16": Buffer.from(utf16).swap16(),
  "Windows-1252": windows1252(clean),
  "separate accents": clean.normalize("NFD"),
  "no-break spaces": clean.replaceAll(" ", "\u00a0"),
  "Windows line ends": clean.replaceAll("\n", "\r\n"),
  "old Mac line ends": clean.replaceAll("\n", "\r"),
  "mixed line ends": clean.replace("\n", "\r\n").replace(/\n$/, "\r"),
  "no last line end": clean.trim(),
  "spaces around quoted cells": clean.replaceAll(jo, ` ${jo} `),
  "a sep= line, a title and decimal commas": `sep=;\nOur "data";;\n\ngröße;count;café;\n1,5;10;${jo};\n;20;5 € – l’été;\n-30,125;30;${jo};\n`,
  "quoted decimal commas": clean.replace("1.5", '"1,5"').replace("-30.125", '"-30,125"'),
  "runs of spaces": `größe  count café\n 1.5  10\t${jo}\n ?    20\t"5 € – l’été"\n-30.125 30\t${jo}\n`,
  ARFF: `% it's ours, 'really\n@relation r\n@attribute größe real\n@attribute count real\n@attribute 'café' {'a','b'}\n@data\n1.5, 10, 'Smith, "Jo"'\n% so, 'tis\n?,20,'5 € – l’été'\n-30.125,30,'Smith, "Jo"'\n`,
  "a workbook": await workbook({ Data: [names, ...cells] }),
  "a workbook with a cover and margins": await workbook({
    Cover: [["Read me"]],
    Data: [["Title"], [null], ...[names, ...cells].map((row) => [null, ...row])],
  }),
};

for (const [way, content] of Object.entries(savedAs)) {
  test(`the table is the same with ${way}`, async () => {
    const { rowCount, columns, target, features } = await read(content);
    assert.deepEqual(
      { rowCount, columns, target, features },
      { rowCount: 3, columns: expected, target: 2, features: [0, 1] },
    );
  });
}

test("one accent, however late, tells Windows-1252 from UTF-8", async () => {
  const cases = [...["Ñu", "Käse", "smörgås", "£"].map((label) => [0, label]), [200_000, "é"]];
  for (const [rows, label] of cases) {
    const text = `x,kind\n${"1.5,plain\n".repeat(rows)}2,${label}\n`;
    for (const content of [text, windows1252(text)]) {
      assert.equal((await read(content)).columns[1].values.at(-1), label);
    }
  }
});

test("another encoding is named as a possibility, and can be chosen", async () => {
  const cyrillic = Buffer.from("x,kind\n1,\xe4\xe0\n2,\xed\xe5\xf2\n", "latin1");
  assert.match((await read(cyrillic)).notes[0].text, /another encoding/);
  assert.deepEqual(values(await read(cyrillic, { encoding: "windows-1251" }))[1], ["да", "нет"]);
});

test("quotes, line breaks and letters survive wherever a big file is cut into pieces", async () => {
  const labels = Array.from({ length: 40_000 }, (_, row) =>
    row % 9000 < 5000
      ? `日本,\n"${row % 7}" 🍋`
      : "long enough for whole pieces to hold no quote at all",
  );
  const cell = (label) => (label.includes('"') ? `"${label.replaceAll('"', '""')}"` : label);
  const text = csvText([["x", "kind"], ...labels.map((label, row) => [row / 4, cell(label)])]);
  const table = await read(text.replaceAll("\n", "\r\n"));
  assert.deepEqual(values(table), [labels.map((_, row) => row / 4), labels]);
});

test("quotes that protect nothing are taken off, and others are not", async () => {
  const table = await read('"","x","kind"\n"1","1.5","a b"\n"2","","c"\n');
  assert.deepEqual(values(table), [
    [1, 2],
    [1.5, null],
    ["a b", "c"],
  ]);
  assert.deepEqual(values(await read('x,kind\n1,"a,""b"",c"\n2,5" nail\n'))[1], [
    'a,"b",c',
    '5" nail',
  ]);
});

test("a workbook's own numbers, flags and dates are not second-guessed", async () => {
  const rows = [
    ["exact", "typed", "flag", "day"],
    [1.234, "1,5", true, new Date("2024-02-01")],
    [2.345, "2,5", false, new Date("2024-02-02")],
  ];
  const book = await workbook({ Small: [["a"], [1]], Large: rows });
  assert.deepEqual(values(await read(book)), [
    [1.234, 2.345],
    [1.5, 2.5],
    ["TRUE", "FALSE"],
    ["2024-02-01", "2024-02-02"],
  ]);
  assert.match((await read(book)).notes[0].text, /2 sheets, and this is "Large"/);
  assert.deepEqual(values(await read(book, { sheet: "Small" })), [[1]]);
  await assert.rejects(read(book, { sheet: "Other" }), /sheet must be one of \["Small","Large"\]/);
});

test("a large workbook opens", async () => {
  const rows = measurementRows(8000, 4);
  const table = await read(await workbook({ Data: rows }));
  assert.deepEqual(table.columns, (await read(csvText(rows))).columns);
});

test("labels that look alike are pointed out", async () => {
  const { notes } = await read("x,kind\n1,red oak\n2,Red  Oak\n");
  assert.match(notes[0].text, /"red oak" and "Red {2}Oak" differ only/);
});

test("bad files and options are refused by name, and the next file still reads", async () => {
  const blank = new Uint8Array(200_000_001).fill(32);
  const refusals = [
    ["", /empty/],
    [Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), /a picture/],
    ['{"version": 1}', /JSON/],
    ['x,kind\n1,a\n2,"b\n3,c\n', /row 3 opens with a quote/],
    ['x,kind\n1,"big" apple\n2,"b"\n', /row 2 opens with a quote/],
    [blank, /limit is 200 MB/],
    ["1,".repeat(2_000_000), /row is longer/],
    [`x,y\n${"1,2\n".repeat(500_001)}`, /500,000 rows/],
    [`${"1,".repeat(4097)}\n`, /4,096 columns/],
    [`${"-1,".repeat(1000)}\n`.repeat(10_001), /limit of 80 MB/],
    [workbookOfXml({ A: "<row/>".padEnd(1000).repeat(200_001) }), /Unpacked.*200 MB/],
    [workbookOfXml({ A: '<row r="9"><c r="XFD9"><v>1</v></c></row>' }), /4,096 columns/],
    [workbookOfXml({ A: '<row r="900000000"><c><v>1</v></c></row>' }), /500,000 rows/],
    [archive({ "xl/worksheets/sheet1.xml": "<worksheet/>" }), /not \.xlsx/],
    [savedAs["a workbook"].subarray(0, 900), /damaged/],
  ];
  for (const [content, message] of refusals) await assert.rejects(read(content), message);
  await assert.rejects(knn.readTable("x,y"), /bytes must be a Uint8Array/);
  await assert.rejects(read(clean, { decimal: ";" }), /decimal must be/);
  await assert.rejects(read(clean, { header: 1 }), /header/);
  await assert.rejects(read(clean, { encoding: "klingon" }), /encoding must be.*klingon/);
  assert.equal((await read(`x,y\n${"1,2\n".repeat(500_000)}`)).rowCount, 500_000);
});

test("the built-in files are what their script writes from the packages", () => {
  const folder = mkdtempSync(join(tmpdir(), "knn-datasets-"));
  try {
    execFileSync(python(), [join(root, "tools", "datasets.py"), folder]);
    assert.equal(readdirSync(folder).length, 6);
    for (const name of readdirSync(folder)) {
      const shipped = readFileSync(join(root, "assets", "data", name), "utf8");
      assert.ok(shipped === readFileSync(join(folder, name), "utf8"), name);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
});

test("the sample in docs/formats.md prints what it says", () => {
  const [sample] = samples("docs/formats.md", "js");
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", sample], {
    cwd: root,
    encoding: "utf8",
  });
  const promised = [...sample.matchAll(/console\.log.*\/\/ (.*)/g)].map((match) => match[1]);
  assert.deepEqual(printed.trim().split("\n"), promised);
});
