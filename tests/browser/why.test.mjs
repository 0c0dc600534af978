// The first "?", worked distances and Step through.
import assert from "node:assert/strict";
import { before, test } from "node:test";
import { openPage } from "../support/page.mjs";

let app;
before(async () => {
  app = await openPage({ reducedMotion: "reduce" });
});
const spoken = () => app.page.locator("#twins").textContent();
const worked = () => app.find("group", "Worked distance").locator("p, h2").allTextContents();
const data = {
  X: [
    [3, 4],
    [6, 8],
    [-5, 12],
    [9, 12],
  ],
  y: ["pear", "fig", "fig", "pear"],
  featureNames: ["width", "height"],
};

test("the plain address opens with a probe that can be dragged, and a link with none", async () => {
  assert.deepEqual((await app.state()).probe, [5, 2.5]);
  assert.match(await spoken(), /3 of the 5 nearest are plum/);
  await app.drag([5, 2.5], [2.5, 2]);
  assert.match(await spoken(), /5 of the 5 nearest are apple/);
  assert.equal((await app.state()).data.X.length, 90);

  const linked = await openPage({ hash: "dataset=blobs&axes=y,x" });
  assert.equal((await linked.state()).probe, null);
  assert.equal(await linked.notice(), "");
  await linked.close();
});

test("a neighbour that is picked in the table has its distance, weight and vote worked out", async () => {
  const view = { xMin: -6, xMax: 10, yMin: -2, yMax: 13 };
  await app.setState({ data, k: 3, weights: "distance", probe: [0, 0], view });
  await app.click(app.find("table", "Neighbours").getByRole("row").nth(2));
  const lines = await worked();
  for (const line of [
    "Neighbour 2 is row 2: fig",
    "width: 0 − 6 = −6",
    "√((−6)² + (−8)²) = √(36 + 64) = 10",
    "1 ÷ 10 = 0.1",
    "fig: 0.1 + 0.0769 = 0.1769",
    "Share of pear: 0.2 ÷ (0.1769 + 0.2) = 53 %",
  ]) {
    assert.ok(lines.includes(line), `${line} is not among:\n${lines.join("\n")}`);
  }
  await app.click(app.find("table", "Neighbours").getByRole("row").nth(2));
  assert.deepEqual(await worked(), []);
});

test("Step through shows each sum, and keeps the answer until its last step", async () => {
  const answer = /nearest is pear|Share of pear|pear: \d+ %/;
  await app.click("button", "Step through");
  for (const sum of [/Distance to row 1: .* = 5/, /5 ≤ 10 ≤ 13/, /number 1: 1 ÷ 5 = 0\.2/]) {
    assert.match(await spoken(), sum);
    assert.doesNotMatch(await spoken(), answer);
    await app.click("button", "Next");
  }
  assert.match(await spoken(), /Step 4 of 4.*nearest is pear/);
  await app.click("button", "Done");
  assert.deepEqual(await worked(), []);
});

test("a click on a neighbour picks it, and a scene that hides the answer leaves out the vote", async () => {
  await app.setState({ hide: ["verdict"] });
  await app.clickAt([6, 8]);
  assert.equal((await worked())[0], "Neighbour 2 is row 2: fig");
  assert.doesNotMatch(await spoken(), /Share of/);
  assert.deepEqual((await app.state()).probe, [0, 0]);
});
