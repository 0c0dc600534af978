// Each format and encoding, from its bytes. LibreOffice saved the fixtures that bear its name.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { loadKnn } from "../../dist/knn.mjs";
import { python } from "../../tools/toolchain.mjs";
import { archive, workbookOfXml } from "../support/tables.mjs";

const knn = await loadKnn();
const read = (content, options) => knn.readTable(Buffer.from(content), options);
const bytesOf = (name) => readFileSync(new URL(`../fixtures/formats/${name}`, import.meta.url));
const fixture = (name, options) => read(bytesOf(name), options);
/** In the order of the columns, which an object would not keep. */
const entries = ({ columns }) => columns.map(({ name, values }) => [name, values]);
const byName = (table) => Object.fromEntries(entries(table));
const namesOf = (table, columns) => columns.map((at) => table.columns[at].name);
const classes = (table) => [...new Set(table.columns[table.target].values)].sort();
const doubts = ({ notes }) => notes.flatMap(({ text, doubtful }) => (doubtful ? text : [])).join();
const fromPython = (script) => execFileSync(python(), ["-c", script], { maxBuffer: 2 ** 26 });

test("ARFF's comments, quotes, escapes and weights leave two classes", async () => {
  assert.deepEqual(classes(await fixture("trailcomment.arff")), ["p", "q"]);
  assert.deepEqual(classes(await fixture("mixedq.arff")), ["p p", "q q"]);
  const escaped = await fixture("esc.arff");
  assert.deepEqual(classes(escaped), ["5%", "a\\"]);
  assert.deepEqual(namesOf(escaped, [0, 1]), ["owner's age", "owner's pay"]);
  const weighted = await fixture("weights.arff");
  assert.deepEqual(classes(weighted), ["p", "q"]);
  assert.match(doubts(weighted), /weights.*ignored/);
});

test("declared types and flags decide the task and the columns", async () => {
  for (const name of ["arff-coded-nominal.arff", "orange-coded.tab"]) {
    const { task, target, columns } = await fixture(name);
    assert.deepEqual([task, target, columns[1].kind], ["classification", 2, "text"], name);
  }
  for (const name of ["numeric.arff", "cont.tab"]) {
    const { task, target } = await fixture(name);
    assert.deepEqual([task, target], ["regression", 2], name);
  }
  assert.equal((await fixture("lists.tab")).rowCount, 30);
  const table = await fixture("orange-one-line-header.csv");
  assert.deepEqual(namesOf(table, [table.target]), ["sugar"]);
  assert.deepEqual(
    namesOf(table, table.features).filter((name) => name !== "fruit"),
    ["mass", "height"],
  );
});

test("in the sparse forms an absent value is 0", async () => {
  assert.deepEqual(byName(await fixture("sparse.arff")), {
    a: [1.5, 0, 0],
    b: [0, 2, 0],
    kind: ["ripe pear", "fig", "fig"],
  });
  const table = await fixture("libsvm.txt");
  assert.deepEqual([table.target, table.task, table.features], [0, "classification", [1, 2, 3, 4]]);
  assert.deepEqual(
    table.columns.slice(0, 4).map(({ values }) => values[3]),
    [1, 0.78, 0, 0.66],
  );
});

test("what pandas and scikit-learn write comes back exactly", async () => {
  const files = JSON.parse(
    fromPython(`
import csv, io, json, numpy as np, pandas as pd
from sklearn.datasets import dump_svmlight_file
random = np.random.default_rng(1)
x = random.normal(size=(9000, 3)).round(3) * (random.random((9000, 3)) < 0.6) + 0.0
y = random.integers(3, size=9000)
words = ["a" + "".join(random.choice(list('b,;"\\n\\t é'), 8)) + "z" for _ in y]
frame = pd.DataFrame({"width": x[:, 0], "2019": x[:, 1], "mass": x[:, 2], "note": words})
sparse = io.BytesIO()
dump_svmlight_file(x, y, sparse)
print(json.dumps({"columns": list(frame.to_dict("list").items()), "labels": y.tolist(),
  "libsvm": sparse.getvalue().decode(), "tables": [
  frame.to_csv(index=False), frame.to_csv(index=False, sep=";", decimal=","),
  frame.to_csv(index=False, sep="\\t", quoting=csv.QUOTE_ALL),
  frame.to_csv(index=False, sep=" ", quoting=csv.QUOTE_NONNUMERIC),
  frame.to_json(orient="records"), frame.to_json(orient="records", indent=2),
  frame.to_json(orient="records", lines=True, force_ascii=False)]}))`),
  );
  for (const text of files.tables) {
    assert.deepEqual(entries(await read(text)), files.columns, text.slice(0, 40));
  }
  const sparse = (await read(files.libsvm)).columns.map(({ values }) => values);
  assert.deepEqual(sparse, [files.labels, ...files.columns.slice(0, 3).map(([, all]) => all)]);
});

test("JSON records may lack keys, nest, or be rows", async () => {
  const records = JSON.parse(bytesOf("records.json"));
  assert.deepEqual(
    entries(await fixture("records.json")),
    Object.keys(records[0]).map((key) => [key, records.map((record) => record[key])]),
  );
  const text = '[{"a": 1, "size": {"w": 2, "h": [3]}}, {"ok": true, "a": null}, {"a": 1.234}]';
  for (const content of [text, `\ufeff${text}`, Buffer.from(`\ufeff${text}`, "utf16le")]) {
    assert.deepEqual(entries(await read(content)), [
      ["a", [1, null, 1.234]],
      ["size.w", [2, null, null]],
      ["size.h.0", [3, null, null]],
      ["ok", [null, "true", null]],
    ]);
  }
  assert.deepEqual(byName(await read('[["x", "k"], [1, "a"], [2, "b"]]')), {
    x: [1, 2],
    k: ["a", "b"],
  });
  await assert.rejects(read('[{"a": 1}, {"a": '), /Record 2 is cut short/);
  await assert.rejects(read('[{"a": 1}, 5]'), /Record 2 .* not a record/);
  await assert.rejects(read("[".repeat(100_000)), /Record 1/);
  await assert.rejects(read('{"a": {"0": 1}}'), /not a list of records/);
  await assert.rejects(read(JSON.stringify([Array(5000).fill(1)])), /4,096 columns/);
});

test("gzip may hold any format, within the limit", async () => {
  for (const name of ["gbk.csv", "records.json", "libsvm.txt", "merged.xlsx"]) {
    assert.deepEqual(await read(gzipSync(bytesOf(name))), await fixture(name));
  }
  const packed = gzipSync(bytesOf("gbk.csv"));
  await assert.rejects(read(packed.subarray(0, -20)), /cut short or damaged/);
  await assert.rejects(read(gzipSync(packed)), /holds another/);
  await assert.rejects(
    read(gzipSync(Buffer.alloc(200_000_001, "1\n"), { level: 1 })),
    /Unpacked.*200 MB/,
  );
});

test("an encoding that is not Unicode is detected, and doubted", async () => {
  const table = await fixture("gbk.csv");
  assert.deepEqual(classes(table), ["苹果", "香蕉"]);
  assert.match(doubts(table), /Read as gb18030/);
  for (const [encoding, names, a, b] of [
    ["big5", "身高,體重,類別", "蘋果", "香蕉"],
    ["shift_jis", "身長,体重,種類", "りんご", "バナナ"],
    ["euc_kr", "키,몸무게,종류", "사과", "바나나"],
    ["cp1251", "рост,вес,класс", "яблоко", "груша"],
    ["cp1252", "año,peso,clase", "sí", "no"],
    ["utf-8", "x,y,kind", "a", "b"],
  ]) {
    const rows = Array.from({ length: 40 }, (_, at) => `${at}.25,${at % 7}.5,${at % 2 ? a : b}`);
    const text = JSON.stringify([names, ...rows].join("\n"));
    const found = await read(
      fromPython(`import sys; sys.stdout.buffer.write(${text}.encode("${encoding}"))`),
    );
    assert.deepEqual([namesOf(found, [0, 1, 2]).join(), classes(found)], [names, [a, b].sort()]);
    assert.equal(doubts(found).includes("Read as"), encoding !== "utf-8");
  }
});

test("a chart sheet, cells with no address and a hidden sheet are no trouble", async () => {
  for (const name of ["chartsheet.xlsx", "no_r.xlsx", "hidden.xlsx"]) {
    const table = await fixture(name);
    assert.deepEqual([table.rowCount, classes(table)], [30, ["a", "b"]], name);
    assert.doesNotMatch(doubts(table), /sheet/);
  }
  assert.equal((await fixture("hidden.xlsx", { sheet: "Answer key" })).rowCount, 60);
});

test("merged cells, formulas, times and dates mean what the spreadsheet shows", async () => {
  const merged = [..."abc"].flatMap((label) => Array(10).fill(label));
  assert.deepEqual(byName(await fixture("merged.xlsx")).class, merged);
  assert.match(doubts(await fixture("formula_nocache.xlsx")), /30 formulas have no saved values/);
  const { time, when } = byName(await fixture("times.xlsx"));
  assert.deepEqual([time[0], when[3]], [22 * 60 + 2, "2024-03-04T09:05:00"]);
  assert.equal(byName(await fixture("d1904true.xlsx")).when[0], "2024-03-01");
});

test("the smallest .ods and .xls files are tables", async () => {
  assert.deepEqual(classes(await fixture("sheet.ods")), ["fig", "pear"]);
  const first = (await fixture("old-excel.xls")).columns.map(({ values }) => values[0]);
  assert.deepEqual(first, [150, 7, "fig"]);
  await assert.rejects(read(bytesOf("old-excel.xls").subarray(0, 900)), /damaged/);
});

for (const ending of ["xlsx", "ods", "xls"]) {
  test(`LibreOffice's .${ending} is read cell for cell`, async () => {
    const table = await fixture(`libreoffice.${ending}`);
    const { took, ...rest } = byName(table);
    assert.deepEqual(rest, {
      mass: [1.234, 2.5, -30.125, 4],
      width: [7, 2.5, 0, 8],
      ratio: [ending === "xls" ? 8 / 7 : 1.14285714285714, 3.2, null, 1],
      size: [ending === "xls" ? null : "small", "big", "small", "big"],
      note: ["größe & 苹果 🍋", 'a, "b"', "plain", "plain"],
      day: ["2024-03-01", "2024-03-02", "2024-03-03", "2024-03-04"],
      time: ["09:05", "09:06", "09:07", "09:08"],
      kind: ["fig", "fig", "ripe pear", "ripe pear"],
    });
    assert.equal(doubts(table).includes("filled-down formula"), ending === "xls");
    const asTimes = ["01:00:30", "02:00:30", "26:00:30", "00:00:30"];
    assert.deepEqual(took, ending === "xls" ? asTimes : [3630, 7230, 93_630, 30]);
    assert.match(doubts(table), /2 sheets, and this is "Fruit"/);
  });
}

test("a refused sheet does not block the others", async () => {
  const row = (...cells) => `<row>${cells.map((v) => `<c t="str"><v>${v}</v></c>`).join("")}</row>`;
  const Good = row("x", "kind") + row(1, "&#127819;") + row(2, "a &amp;#38; b");
  for (const [Bad, reason] of [
    ['<row><c r="XFD1"><v>1</v></c></row>', /4,096 columns/],
    ["<row/>".padEnd(1000).repeat(200_001), /Unpacked/],
    ["<row><c></row>", /damaged/],
    [row(..."abcdefgh"), /no rows/],
  ]) {
    const book = workbookOfXml({ Bad, Good });
    const table = await read(book);
    assert.deepEqual(byName(table), { x: [1, 2], kind: ["🍋", "a &#38; b"] });
    assert.match(doubts(table), /Sheet "Bad" cannot be read/);
    assert.match(doubts(table), reason);
    await assert.rejects(read(book, { sheet: "Bad" }), reason);
  }
});

test("repeated cells of an .ods file are spread out, within the limits", async () => {
  const cell = (value, times) =>
    `<table-cell number-columns-repeated="${times}" ${value ? `value-type="float" value="${value}"` : ""}/>`;
  const rows = (times, cells) => `<table-row number-rows-repeated="${times}">${cells}</table-row>`;
  const small = rows(2, cell(1.5, 2) + cell(2, 1) + cell("", 16_000)) + rows(1e6, cell("", 16_384));
  const book = archive({
    "content.xml": `<body><table name="Big">${rows(1e9, cell(1, 9))}</table><table name="Small">${small}</table></body>`,
  });
  const table = await read(book);
  assert.deepEqual(Object.values(byName(table)).flat(), [1.5, 1.5, 1.5, 1.5, 2, 2]);
  assert.match(doubts(table), /"Big" cannot be read.*500,000 rows/);
});
