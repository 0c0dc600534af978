// The preview's question about the target, and the remedies of its notes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { openPage } from "../support/page.mjs";
import { downloadBy } from "../support/sharing.mjs";
import { chooseFile, dialogText } from "../support/tables.mjs";

let app;
before(async () => {
  app = await openPage();
});
afterEach(() => app.press("Escape"));
after(() => app.close());

async function preview(name) {
  await app.action("Import");
  await chooseFile(
    app,
    name,
    readFileSync(new URL(`../fixtures/awkward/${name}`, import.meta.url)),
  );
}

async function imported() {
  await app.click("button", "Import");
  return (await app.state()).data;
}

test("a guessed target is a question, and one that a name settles is not", async () => {
  await preview("target-first-yes-no.csv");
  const question = app.find("group", "Which column do you want to predict?");
  assert.deepEqual(await question.getByRole("button").allTextContents(), [
    "default",
    "income",
    "student",
  ]);
  await app.click("button", "income");
  assert.equal(await question.getByRole("button", { pressed: true }).textContent(), "income");
  assert.equal(await app.find("combobox", "Target to predict").inputValue(), "3");
  assert.equal((await imported()).y[0], 32434.89);
  await preview("sample-number.csv");
  assert.doesNotMatch(await dialogText(app), /Which column/);
});

test("a leak is left out with one click, and pointed out again if it is ticked", async () => {
  await preview("leak-threshold.csv");
  await app.click("button", 'Leave out "today"');
  assert.doesNotMatch(await dialogText(app), /threshold on/);
  await app.press("Space");
  assert.match(await dialogText(app), /One threshold on "today"/);
  await app.click("button", 'Leave out "today"');
  assert.deepEqual((await imported()).X[0], [1.71, 1.57]);
});

test("a code becomes missing with one click, and a number again with another", async () => {
  await preview("sentinel.csv");
  await app.click("button", "Treat -200 as missing");
  assert.match(await dialogText(app), /12 of 48 rows are left out/);
  await app.click("button", "Keep -200 as a number");
  assert.match(await dialogText(app), /The model gets 48 rows/);
  await app.click("button", "Treat -200 as missing");
  const { X, y } = await imported();
  assert.deepEqual([y.length, X.flat().includes(-200)], [36, false]);
});

test("repeated rows are dropped, and NA is kept as a class, with one click each", async () => {
  await preview("repeated-rows.csv");
  await app.click("button", "Drop the repeated rows");
  assert.equal((await imported()).y.length, 20);
  await preview("na-is-a-class.csv");
  await app.click("button", 'Keep "NA" as a class');
  assert.deepEqual([...new Set((await imported()).y)], ["NA", "EU", "SA"]);
});

test("padded ids are exported as they were written", async () => {
  await preview("padded-ids.csv");
  await imported();
  await app.action("Export");
  const lines = (await downloadBy(app, "Save CSV")).bytes.toString().split("\n");
  assert.match(lines[2], /^0042,00501,1\.5,fail,/);
  assert.match(lines[6], /^103A,07030,2\.5,fail,/);
});
