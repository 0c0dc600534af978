import assert from "node:assert/strict";
import { after, before, beforeEach, test } from "node:test";
import { openPage } from "../support/page.mjs";
import { axeViolations } from "../support/page_audit.mjs";

const data = {
  featureNames: ["mass", "width"],
  X: [
    [30, 1],
    [10, 2],
    [50, 3],
    [20, 5],
  ],
  y: ["pear", "apple", "pear", "apple"],
};

let app;
before(async () => {
  app = await openPage({ hash: "stage=plot,table" });
});
beforeEach(() => app.setState({ data, k: 1, scaling: "none", lock: [] }));
after(() => app.close());

const cell = (row, column) =>
  app.find("table", "Rows").locator("tr").nth(row).locator("th, td").nth(column);
const column = async (at) => (await app.rows("Rows")).slice(1).map((row) => row[at]);

async function typeInto(target, text) {
  await app.click(target);
  await app.page.keyboard.insertText(text);
  await app.press("Enter");
}

test("a sorted table keeps its rows' numbers, and edits and removes the right row", async () => {
  await app.click("columnheader", "mass");
  assert.deepEqual(await column(0), ["2", "4", "1", "3"]);
  assert.equal(await app.find("columnheader", "mass").getAttribute("aria-sort"), "ascending");
  assert.deepEqual(await axeViolations(app), []);
  await typeInto(cell(1, 2), "99");
  assert.deepEqual((await app.state()).data.X, [
    [30, 1],
    [99, 2],
    [50, 3],
    [20, 5],
  ]);
  assert.deepEqual(await column(0), ["2", "4", "1", "3"]);

  await app.press("ArrowUp", "Enter", "Enter");
  assert.deepEqual(await column(2), ["99", "50", "30", "20"]);
  await app.click(cell(2, 0));
  await app.click("button", "Remove row 3");
  assert.deepEqual(await column(2), ["99", "30", "20"]);
  await app.click("columnheader", "Row");
  assert.deepEqual(await column(2), ["30", "99", "20"]);
});

test("pointing at a point marks its row in a sorted table", async () => {
  await app.click("columnheader", "mass");
  await app.hoverAt([20, 5]);
  assert.equal(await cell(2, 0).getAttribute("aria-current"), "true");
  assert.equal(await cell(2, 0).textContent(), "4");
});

test("a row is added and filled in, unless the points are locked", async () => {
  await app.click("button", "Add row");
  for (const [at, text] of ["plum", "40", "4"].entries()) await typeInto(cell(5, at + 1), text);
  const { X, y } = (await app.state()).data;
  assert.deepEqual([X[4], y[4]], [[40, 4], "plum"]);

  await app.setState({ lock: ["points"] });
  await app.click("button", "Add row");
  await typeInto(cell(1, 2), "7");
  assert.deepEqual((await app.state()).data.X, X);
});

test("values are raw or scaled", async () => {
  assert.equal(await app.find("radio", "Scaled").getAttribute("aria-disabled"), "true");
  await app.setState({ scaling: "minmax" });
  await app.click("radio", "Scaled");
  assert.deepEqual(await column(2), ["0.500", "0.000", "1.000", "0.250"]);
  await app.click("radio", "Raw");
  assert.deepEqual(await column(2), ["30", "10", "50", "20"]);
});

test("two presses of a key within one frame both count", async () => {
  await app.click("columnheader", "mass");
  const sorted = await column(2);
  await app.find("table", "Rows").evaluate((table) => {
    for (const key of ["Enter", "Enter"])
      table.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  });
  await app.settled();
  assert.deepEqual(await column(2), sorted);
});
