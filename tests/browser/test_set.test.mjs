// A given test set, filled gaps, the warnings beside the scores, and a second file to predict.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { openPage } from "../support/page.mjs";
import { askPython, runScripts } from "../support/python.mjs";
import { randomRows } from "../support/rows.mjs";
import { downloadBy, dropFile, reload } from "../support/sharing.mjs";
import { chooseFile, csvText, dialogText, workbook } from "../support/tables.mjs";

let app;
before(async () => {
  app = await openPage();
});
after(() => app.close());

const fixture = (name) => readFileSync(new URL(`../fixtures/awkward/${name}`, import.meta.url));
const scores = async (page = app) => Object.fromEntries(await page.rows("Scores"));
const says = async (text) => (await app.page.getByText(text).count()) === 1;

async function load(content, settings = {}) {
  await dropFile(app, "rows.csv", content);
  await app.setState({ tab: "scores", k: 3, impute: "none", ...settings });
}

const { X, values } = randomRows(2, 60, 2);
const header = ["Year & term", "a", "b", "target"];
const rows = X.map(([a, b], row) => [2000 + (row % 7), row % 9 === 5 ? "" : a, b, values[row]]);
const table = { features: ["a", "b"], target: "target" };

const expected = askPython(
  `
import io, pandas as pd
from sklearn.impute import SimpleImputer
from sklearn.model_selection import KFold, cross_val_score
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
def scores(frame):
    model = make_pipeline(SimpleImputer(strategy="median"), KNeighborsRegressor(3))
    late = frame["Year & term"] >= 2005
    train, test = ((side[["a", "b"]], side["target"]) for side in (frame[~late], frame[late]))
    folds = cross_val_score(model, *train, cv=KFold(5, shuffle=True, random_state=0))
    return [f"{score:.3f}".replace("-", "−") for score in (model.fit(*train).score(*test), folds.mean())]
frame = pd.read_csv(io.StringIO(given))
answer = {"dropped": scores(frame.dropna()), "filled": scores(frame)}`,
  csvText([header, ...rows]),
);

async function assertScores(wanted, page = app) {
  const shown = await scores(page);
  const plain = (texts) => texts.map((text) => text.replace("−", "-"));
  assert.deepEqual(plain([shown.Test, shown["Cross-validation"]]), plain(wanted));
}

test("a condition and filled gaps score as in pandas, also by link and in the script", async () => {
  await load(csvText([header, ...rows]), { table });
  await app.click("button", "Use a given test set");
  await app.choose("Sign", ">=");
  await app.find("combobox", "Value").fill("2010");
  assert.match(await dialogText(app), /none to test on/);
  await app.find("combobox", "Value").fill("2005");
  assert.match(await dialogText(app), /16 of 60 rows are held back/);
  await app.press("Enter");
  await assertScores(expected.dropped);
  assert.ok(await says("7 of 60 rows are left out"));

  await app.click("button", "Fill the gaps");
  await assertScores(expected.filled);
  assert.ok(await says("7 gaps are filled"));
  const other = await openPage({ url: await app.page.evaluate(() => playground.toLink()) });
  await assertScores(expected.filled, other);
  await other.close();

  await app.action("Export");
  await app.click(app.page.locator("dialog[open]").getByRole("button", { name: "Copy as Python" }));
  const [{ output }] = runScripts([await app.page.locator("dialog[open] textarea").inputValue()]);
  assert.ok(output.includes(`Test: ${expected.filled[0].replace("−", "-")}`), output);
  assert.doesNotMatch(output, /The playground has/);
  await app.press("Escape");
  await app.click("button", "Reset Gaps");
  await assertScores(expected.dropped);
});

test("a column of texts is compared with =", async () => {
  await load("x,island,class\n1,Dream,a\n2,Dream,b\n3,Biscoe,a\n4,Dream,b\n", {
    table: { features: ["x"], target: "class" },
  });
  await app.click("button", "Use a given test set");
  await app.choose("Column", "island");
  await app.find("combobox", "Value").fill("Biscoe");
  await app.click("button", "Test on these rows");
  assert.equal((await app.state()).testRows, "island = Biscoe");
});

test("a condition on a built-in data set is readable in its link", async () => {
  await app.setState({ dataset: "iris", testRows: "sepal width (cm)>=3.5" });
  const link = await app.page.evaluate(() => playground.toLink());
  assert.match(link, /&testRows=sepal%20width%20%28cm%29%20%3E%3D%203\.5&/);
  const other = await openPage({ url: link });
  assert.deepEqual(await scores(other), await scores());
  await other.close();
});

test("a second file is tested on, through a reload, until that is undone", async () => {
  const side = (late) => rows.filter(([year]) => year >= 2005 === late);
  await load(csvText([header, ...side(false)]), { table });
  const add = async () => {
    await app.click("button", "Use a given test set");
    const chooser = app.page.waitForEvent("filechooser");
    await app.click("button", "Choose a test file");
    await (await chooser).setFiles({
      name: "a.csv",
      mimeType: "",
      buffer: Buffer.from("a,b\n1,2"),
    });
    await app.settled();
    assert.match(await dialogText(app), /no column "target"/);
    await chooseFile(
      app,
      "test.csv",
      csvText([header, ...side(true)].map((row) => row.toReversed())),
    );
    await app.click("button", "Test on these rows");
  };
  await add();
  await assertScores(expected.dropped);
  await app.click("button", "Undo");
  assert.equal((await app.state()).table.columns[0].values.length, 44);
  await app.click("button", "Redo");
  await reload(app);
  await assertScores(expected.dropped);
});

test("a flag column is offered as the split", async () => {
  await load(fixture("train-flag.csv"));
  const state = await app.state();
  const held = state.table.columns[3].values.filter((flag) => flag === "F").length;
  assert.equal(state.testRows, "train = F");
  assert.ok(await says(`${held} test points (hollow)`));
  await app.action("Import");
  await chooseFile(app, "flag.csv", fixture("y-and-is-train.csv"));
  await app.click("checkbox", "Test on the rows with is_train = 0");
  await app.click("button", "Import");
  assert.equal((await app.state()).testRows, "");
});

test("warnings stay beside the scores, and each remedy can be undone", async () => {
  for (const [file, warning, remedy] of [
    ["leak-threshold.csv", "One threshold on", 'Leave out "today"'],
    ["repeated-rows.csv", "repeat an earlier one", "Drop the repeated rows"],
    ["sentinel.csv", "looks like a code", "Treat -200 as missing"],
  ]) {
    await load(fixture(file));
    if (file === "sentinel.csv") await reload(app);
    assert.ok(await says(warning));
    await app.click("button", remedy);
    assert.ok(!(await says(warning)));
    await app.click("button", "Undo");
    assert.ok(await says(warning));
  }
});

test("a second file's cells come back as they were, from the sheet that is picked", async () => {
  const training = "x,zone,kind\n1,01,a\n2,01,a\n1,N,b\n2,N,b\n3,n ,b\n1,W,c\n";
  await app.action("Import");
  await chooseFile(app, "zones.csv", training);
  await app.find("checkbox", /^zone/).check();
  await app.find("checkbox", "Merge labels that look alike").check();
  await app.click("button", "Import");
  await app.setState({ k: 1, table: { features: ["x", "zone"] } });
  const lines = (bytes) => bytes.toString().trim().split("\n").slice(1);

  await app.action("Export");
  const saved = app.page.waitForEvent("download");
  await chooseFile(app, "new.csv", "ref,x,zone,fee\n0041,1.0,01,-2.50\n103A,2,n,NA\n7,1,1,=1+1\n");
  assert.deepEqual(lines(readFileSync(await (await saved).path())), [
    "0041,1.0,01,-2.50,a,1",
    "103A,2,n,NA,b,1",
    "7,1,1,'=1+1,a,1",
  ]);

  const old = training
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const sheets = {
    old,
    fresh: [
      ["zone", "x"],
      ["W", 1],
    ],
  };
  await chooseFile(app, "both.xlsx", await workbook(sheets));
  await app.choose("Sheet", "fresh");
  assert.deepEqual(lines((await downloadBy(app, "Predict this sheet")).bytes), ["W,1,c,1"]);
});
