// The Why, Scores and Choose k tabs.
import assert from "node:assert/strict";
import { before, test } from "node:test";
import { openPage } from "../support/page.mjs";
import { runScripts } from "../support/python.mjs";
import { randomRows } from "../support/rows.mjs";

let app;
before(async () => {
  app = await openPage();
});
const announced = () => app.page.locator("#announcements").textContent();
const words = () => app.find("tabpanel").textContent();

test("typing an example lists its neighbours, and tells the two kinds of tie apart", async () => {
  const X = JSON.parse("[[0, 0, 0], [3, 0, 4], [0, 6, 8], [6, 8, 0]]");
  await app.setState({ k: 2, data: { X, y: ["pear", "apple", "fig", "pear"] } });
  await app.unfold("Type a new example");
  for (const field of await app.find("group", "New example").getByRole("textbox").all()) {
    await app.type(await field.getAttribute("aria-label"), 0);
  }
  assert.deepEqual(await app.rows("Neighbours"), [
    ["Rank", "Class", "Distance", "Weight"],
    ["1", "pear", "0.00", "50 %"],
    ["2", "apple", "5.00", "50 %"],
  ]);
  assert.match(await words(), /Tied vote between apple and pear: apple wins/);
  assert.doesNotMatch(await words(), /Tied distance/);
  assert.match(await announced(), /1 of the 2 nearest is apple\. Tied vote/);

  await app.setState({ k: 3, ties: "nearest", weights: "distance" });
  assert.deepEqual((await app.rows("Neighbours")).at(-1), ["=", "pear", "10.0", "none"]);
  assert.match(await words(), /Tied distance/);
  assert.doesNotMatch(await words(), /Tied vote/);
});

test("a scene that hides the answer does not give it away here", async () => {
  await app.setState({ hide: ["verdict", "neighbours"] });
  assert.doesNotMatch(await words(), /pear|apple/);
  await app.setState({ hide: [], ties: "first", weights: "uniform", k: 5 });
});

test("a feature that decides everything is named, until it is scaled", async () => {
  await app.setState({ dataset: "wine" });
  await app.click("button", "Try a real example");
  assert.match(await words(), /“proline” makes up (9\d|>99) % of the distance/);
  assert.match(await words(), /This example is really class_\d/);
  await app.unfold("More settings");
  await app.choose("Scaling", "Z-score");
  await app.click("button", "More settings");
  assert.equal((await app.state()).scaling, "zscore");
  assert.doesNotMatch(await words(), /makes up/);
});

test("the chart of k follows a point while it is dragged", async () => {
  const X = [0, 1, 2, 3, 4, 10, 11, 12, 13, 14].map((x) => [x, x]);
  const data = { X, y: [..."aaaaabbbbb"] };
  await app.setState({ data, k: 3, scaling: "none", probe: null, tab: "choose-k" });
  assert.deepEqual((await app.rows("At this k"))[1], ["Training", "1.000"]);
  await app.drag([2, 2], [12.5, 12.5], { release: false });
  assert.deepEqual((await app.rows("At this k"))[1], ["Training", "0.900"]);
  await app.page.mouse.up();
  await app.settled();
});

/** The scores in the table, and the script that should print them. */
async function exported() {
  const scores = (await app.rows("Scores")).slice(1).map(([name, score]) => `${name}: ${score}`);
  await app.click("button", "Copy as Python");
  const script = await app.find("textbox", "scikit-learn script").inputValue();
  await app.click("button", "Close");
  return { scores, script };
}

test("the exported Python prints the page's scores: odd names, edited splits, regression", async () => {
  const { X, labels, values } = randomRows(5, 40, 2);
  const odd = { pear: 'say "hi"', fig: "two\nlines", apple: "it's \\", Quince: '"""\nexit()' };
  const data = { X, y: labels.map((label) => odd[label]) };
  await app.setState({ data, tab: "scores", scaling: "minmax", weights: "distance" });
  await app.type("Test share", 0.3);
  await app.unfold("Seed and folds");
  await app.click("switch", "Keep class proportions");
  await app.type("Seed", 7);
  assert.match(await announced(), /Test Accuracy: 0\.\d{3}/);
  const fresh = await exported();
  assert.match(fresh.script, /test_size=0.3, random_state=7, stratify=y/);

  await app.clickAt([0.72, 2.15]);
  assert.equal((await app.state()).data.X.length, 41);
  const edited = await exported();
  assert.match(edited.script, /^test = \[/m);

  await app.setState({ task: "regression", data: { X, y: values }, metric: "manhattan" });
  await app.type("Test share", 0.25);
  const [, rmse, mae] = (await words()).match(/RMSE\): ([\d.]+).*MAE\): ([\d.]+)/);
  const regression = await exported();
  regression.scores.push(`Test RMSE: ${rmse}`, `Test MAE: ${mae}`);

  const all = [fresh, edited, regression];
  const runs = runScripts(all.map(({ script }) => script));
  for (const [index, { scores }] of all.entries()) {
    assert.deepEqual(runs[index].output.split("\n").slice(0, scores.length), scores);
  }
  assert.deepEqual(runs[0].classes, Object.values(odd).sort());
});

test("no points, one point and a constant target are explained in every tab", async () => {
  const tabsSay = async (data) => {
    let text = "";
    for (const tab of ["why", "scores", "choose-k"]) {
      await app.setState({ ...data, tab });
      text += await words();
    }
    return text;
  };
  const flat = { X: [[1], [2], [3], [4], [5]], y: [2, 2, 2, 2, 2] };
  assert.equal((await tabsSay({ data: flat })).match(/R² is undefined/g).length, 2);
  assert.match(await tabsSay({ data: { X: [[1]], y: [1] } }), /needs at least 5 training points/);
  const empty = await tabsSay({ data: { X: [], y: [] } });
  assert.equal(empty.match(/Add some points/g).length, 3);
});
