import assert from "node:assert/strict";
import { before, beforeEach, test } from "node:test";
import { openPage } from "../support/page.mjs";
import { apart, assertNear, markers, predict, snapshot, tints } from "../support/plot.mjs";

let app;
let opening;
before(async () => {
  app = await openPage({ width: 1100, height: 720, reducedMotion: "reduce" });
  opening = await app.state();
});
beforeEach(() => app.setState(opening));

const said = (text) => app.page.getByText(text).count();
const count = (shot, test) => [...shot.pixels(1)].filter((at) => test(shot.colourOf(at))).length;
const differences = (a, b) =>
  [...a.pixels(2)].filter((at) => apart(a.colourOf(at), b.colourOf(at)) > 3).length;
const line = {
  X: [
    [1, 1],
    [3, 5],
    [5, 5],
    [9, 9],
  ],
  y: ["a", "b", "b", "b"],
};

test("a comparison shows each k with its scores, veils the disagreement, and can be edited", async () => {
  await app.setState({ data: line, compare: "k", compareK: [1, 3], veil: true });
  assert.equal(await said(/^k = 1: train 1\.000/), 1);
  assert.equal(await said(/^k = 3: train 0\.750/), 1);
  assert.equal(await said(/They disagree on \d+ % of the plot/), 1);
  const shot = await snapshot(app);
  assertNear(shot.colourAt([7, 5]), tints[1], 1);
  assert.ok(shot.colourAt([2, 1])[1] < tints[0][1] - 25);
  await app.click("radio", "b");
  await app.click("radio", "Relabel");
  await app.clickAt([1, 1]);
  await app.click("radio", "Add");
  assert.equal(await said("They agree everywhere in view."), 1);
});

test("a prediction is stepped through, and with reduced motion each step is there at once", async (t) => {
  // Wide enough for a step's sum to fit the footer, so that the plot keeps its size.
  const size = app.page.viewportSize();
  await app.page.setViewportSize({ ...size, width: 1280 });
  t.after(() => app.page.setViewportSize(size));
  await app.settled();
  await app.click("radio", "Probe");
  await app.clickAt([4, 4]);
  await app.click("radio", "Add");
  let previous = await snapshot(app);
  await app.click("button", "Step through");
  for (const [i, words] of ["Measure", "Rank", "Keep the 5", "Vote"].entries()) {
    if (i > 0) await app.click("button", "Next");
    assert.ok((await said(`Step ${i + 1} of 4. ${words}`)) > 0);
    const shot = await snapshot(app);
    assert.ok(differences(previous, shot) > 50, words);
    previous = shot;
  }
  await app.click("button", "Done");
  assert.equal(differences(previous, await snapshot(app)), 0);
});

test("Voronoi cells part points of one class too", async () => {
  await app.setState({ data: line, k: 1 });
  const darkest = async () => {
    const shot = await snapshot(app);
    const [x, y] = shot.pixelOf([4, 6]);
    return Math.min(...[-1, 0, 1].map((aside) => shot.colourOf([x + aside, y])[0]));
  };
  assert.ok((await darkest()) > 245);
  await app.setState({ voronoi: true });
  assert.ok((await darkest()) < 225);
});

test("resamples scatter more at k = 1 than at k = 25, around the dashed truth", async () => {
  const scatter = async (k) => {
    await app.setState({ k, resamples: 8, probe: null });
    return count(await snapshot(app), (colour) => tints.every((tint) => apart(colour, tint) > 10));
  };
  assert.ok((await scatter(1)) > 1.15 * (await scatter(25)));
  await app.setState({ resamples: 0, truth: true });
  assert.equal(await said(/Bayes\) boundary\. It gets about \d+ %/), 1);
  assert.ok(count(await snapshot(app), (colour) => Math.max(...colour) < 60) > 300);
});

test("a click on the chart of bias and variance sets k", async () => {
  await app.setState({ task: "regression" });
  await app.setState({ dataset: "sine", resamples: 5 });
  await app.click("application", "Bias and variance against k");
  const { k } = await app.state();
  assert.ok(k > 15 && k < 35);
  assert.equal(await said(`At k = ${k}, bias² is`), 1);
});

test("noise features make a labelled slice, with the distances bunching up", async () => {
  await app.setState({ noiseFeatures: 30 });
  const caption = await app.page.getByText("A slice at noise = 0").textContent();
  const [, noisy, clean] = caption.match(/is (\d+) % as far .* without noise, (\d+) %/).map(Number);
  assert.ok(noisy > 50 && clean < 15, caption);
});

test("test points are hollow, and a wrong one has a badge of the class predicted", async () => {
  const X = Array.from({ length: 12 }, (_, i) => [i, (i * 5) % 12]);
  const y = X.map((_, i) => (i % 2 ? "a" : "b"));
  await app.setState({ k: 1, data: { X, y } });
  await app.setState({ testSize: 0.5 });
  const shot = await snapshot(app);
  const predicted = await predict(app, X);
  const hollow = X.flatMap((at, i) => (apart(shot.colourAt(at), [255, 255, 255]) === 0 ? [i] : []));
  assert.equal(hollow.length, 6);
  assert.ok(hollow.some((i) => predicted[i] !== y[i]));
  for (const i of hollow) {
    const [across, down] = shot.pixelOf(X[i]);
    const badge = markers.findIndex(
      (colour) => apart(shot.colourOf([across + 9, down - 9]), colour) < 30,
    );
    assert.equal(badge >= 0, predicted[i] !== y[i]);
  }
});

test("a lesson can hide the answer and lock the points", async () => {
  await app.setState({ hide: ["regions", "verdict"], lock: ["points"] });
  const { X } = opening.data;
  await app.drag(X[0], [5, 5]);
  assert.deepEqual((await app.state()).data.X, X);
  assert.equal(await app.find("radio", "Erase").count(), 0);
  assert.equal(await said("nearest are"), 0);
  const shot = await snapshot(app);
  assert.ok(count(shot, (colour) => tints.some((tint) => apart(colour, tint) <= 1)) < 100);
});
