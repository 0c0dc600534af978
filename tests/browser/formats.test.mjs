// What the page adds to the readers: telling tables from scenes, the worker, and the preview.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { openPage } from "../support/page.mjs";
import { chooseFile, dialogText, workbook } from "../support/tables.mjs";

let app;
before(async () => {
  app = await openPage();
});
afterEach(() => app.press("Escape"));
after(() => app.close());

const fixture = (name) => readFileSync(new URL(`../fixtures/formats/${name}`, import.meta.url));

async function preview(name, content = fixture(name)) {
  await app.action("Import");
  await chooseFile(app, name, content);
  return dialogText(app);
}

for (const name of ["libreoffice.xlsx", "libreoffice.ods", "libreoffice.xls"]) {
  test(`${name} opens at its visible sheet`, async () => {
    assert.match(await preview(name), /4 rows, 9 columns.*größe & 苹果 🍋.*this is "Fruit"/s);
  });
}

test("JSON records and JSON Lines are tables, not scenes", async () => {
  const records = ["a", "b"].map((kind, x) => ({ ["long ".repeat(99)]: x + 0.5, kind }));
  const lines = records.map((record) => JSON.stringify(record)).join("\n");
  for (const content of [JSON.stringify(records), lines, gzipSync(lines)]) {
    assert.match(await preview("rows.json", content), /2 rows, 2 columns/);
    await app.press("Escape");
  }
});

test("the preview names the encoding, and doubts one that is not Unicode", async () => {
  assert.match(await preview("plain.csv", "x,kind\n1.5,é\n2,b\n"), /\(UTF-8\)/);
  await chooseFile(app, "gbk.csv", fixture("gbk.csv"));
  assert.match(await dialogText(app), /\(GB18030\).*苹果/s);
  assert.equal(await app.page.locator("dialog .note", { hasText: "Read as gb18030" }).count(), 1);
});

test("after a sheet is refused, another can be picked", async () => {
  const Data = [["x", "kind"], ...["c", "d"].map((kind, row) => [row + 0.5, kind])];
  await preview("book.xlsx", await workbook({ Cover: [["Read me"]], Data }));
  await app.click(app.page.getByText("How the file is read"));
  await app.choose("Sheet", "Cover");
  assert.match(await app.find("alert").textContent(), /no rows/);
  await app.choose("Sheet", "Data");
  await app.click("button", "Import");
  assert.deepEqual((await app.state()).data.y, ["c", "d"]);
});
