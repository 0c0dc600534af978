// What is on screen is of the scene that is on screen. KNN_STEPS and KNN_SEED vary the random run.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { readScreen } from "../support/figures.mjs";
import { assertTrueOfScene } from "../support/fresh.mjs";
import { openPage } from "../support/page.mjs";
import { seededNumbers } from "../support/rows.mjs";

const size = { width: 1100, height: 720, reducedMotion: "reduce" };
const said = (app, text) => app.page.locator("#twins").getByText(text).count();
const outOfDate = /^Out of date/;

async function withPage(options, use) {
  const app = await openPage({ ...size, ...options });
  await use(app);
  await app.close();
}

/** Starts work that takes far longer than the test, and cancels it. */
async function cancel(app, patch) {
  await app.page.evaluate((value) => window.playground.setState(value), patch);
  // Cancel stops what is under way. In the frame where the fit ends, its results have yet to begin.
  await app.find("progressbar", /^(?!Fitting)./).waitFor();
  const { x, y } = await app.find("button", "Cancel").boundingBox();
  await app.clickClient([x + 20, y + 10]);
}

for (const [ratio, projector] of [
  [1, true],
  [1.25, false],
  [3, false],
]) {
  test(`equal models agree, at pixel ratio ${ratio}, projector ${projector}`, () =>
    withPage({ ratio, width: 1003, height: 601 }, async (app) => {
      await app.setState({ compare: "k", projector });
      assert.equal(await said(app, /They disagree on \d+ %/), 1);
      await app.setState({ compareK: [5, 5, 5] });
      assert.equal(await said(app, "They agree everywhere in view."), 1);
    }));
}

test("after Cancel, no result of the last data set is left in Scores or Choose k", () =>
  withPage({}, async (app) => {
    for (const tab of ["scores", "choose-k"]) {
      await app.setState({ dataset: "wine", tab, noiseFeatures: 0 });
      const wine = (await readScreen(app)).tab.cells;
      const [place] = Object.keys(wine).filter((key) => /^(Scores 3|At this k 3), 2$/.test(key));
      assert.match(wine[place], /^0\.\d+/);
      await cancel(app, { dataset: "blobs", size: 50_000, noiseFeatures: 20 });
      const { outdated, cells } = (await readScreen(app)).tab;
      assert.ok(outdated || [undefined, "…"].includes(cells[place]), cells[place]);
      await app.screenshot(`cancelled-${tab}`);
    }
  }));

test("what is left of an earlier scene is faded and named, on screen and in a file", () =>
  withPage({}, async (app) => {
    await app.setState({ tab: "choose-k" });
    await cancel(app, { size: 200_000, noiseFeatures: 20, k: 20_000, weights: "distance" });
    const { plot, tab } = await readScreen(app);
    assert.deepEqual([plot.outdated, tab.outdated], [true, true]);
    await app.screenshot("out-of-date");
    await app.action("Export");
    const download = app.page.waitForEvent("download");
    await app.click("button", "Save SVG");
    assert.match(await readFile(await (await download).path(), "utf8"), />Out of date</);
    await app.press("Escape");
    await app.click("button", "Undo");
    assert.equal(await said(app, outOfDate), 0);
    await assertTrueOfScene(app);
  }));

test("picks do not outlive their data set", () =>
  withPage({}, async (app) => {
    const picks = () => app.page.locator("#twins [role=tabpanel] [aria-current]").count();
    await app.setState({ dataset: "iris", tab: "scores" });
    await app.click("radio", "virginica");
    await app.click(app.find("table", "Confusion matrix").getByRole("cell").first());
    assert.equal(await picks(), 1);
    await app.setState({ k: 7 });
    assert.equal(await picks(), 1);
    await app.setState({ dataset: "wine", stage: "plot" });
    assert.equal(await picks(), 0);
    const chips = app.find("radiogroup", "Class").getByRole("radio");
    assert.equal(await chips.first().getAttribute("aria-checked"), "true");

    await app.setState({ dataset: "moons", size: 90, tab: "data" });
    await app.click(app.find("table", "Rows").getByRole("rowheader").nth(2));
    assert.equal(await app.find("button", "Remove row 3").count(), 1);
    await app.setState({ dataset: "blobs", size: 90 });
    assert.equal(await picks(), 0);
  }));

test("the true pattern has an error only for the generator's own points", () =>
  withPage({}, async (app) => {
    await app.setState({ truth: true, size: 10 });
    assert.equal(await said(app, /It gets about \d+ % of new points wrong/), 1);
    const { x, y } = await app.box("application", "Plot");
    await app.clickClient([x + 20, y + 20]);
    assert.equal(await said(app, /It gets about/), 0);
    assert.equal(await said(app, /It ignores your changes/), 1);
    for (let point = 1; point < 10; point++) await app.clickClient([x + 20, y + 20 + 30 * point]);
    assert.equal(await said(app, /not known for points that were mostly placed by hand/), 1);
  }));

test("in a comparison, Why and Scores speak of a pane and name it", () =>
  withPage({}, async (app) => {
    const pane = () => app.find("combobox", "For the pane").locator("option:checked").textContent();
    await app.setState({ k: 7, compare: "k", compareK: [1, 3, 15], probe: [4, 4] });
    assert.equal(await pane(), "k = 3");
    assert.equal((await app.rows("Neighbours")).length, 1 + 3);
    await app.screenshot("compare-why");
    await app.click("tab", "Scores");
    const training = async () => (await app.rows("Scores"))[1][1];
    assert.equal(await said(app, `k = 3: train ${await training()}`), 1);
    await app.choose("For the pane", "k = 1");
    assert.deepEqual([(await app.state()).k, await training()], [1, "1.000"]);
    await app.setState({ compare: "metric", metric: "manhattan" });
    assert.equal(await pane(), "Manhattan");
  }));

test("a click on the tag of the best k sets that k", () =>
  withPage({}, async (app) => {
    await app.setState({ dataset: "spirals", noise: 0, size: 200, k: 20, tab: "choose-k" });
    assert.equal(await app.find("button", "Use k = 1").count(), 1);
    const { x, y, height } = await app.box("application", "Chart of k");
    await app.clickClient([x + 40, y + height - 14]);
    assert.equal((await app.state()).k, 1);
  }));

test("a lesson's screen, which hides parts, equals the one computed afresh", () =>
  withPage({ hash: "lesson=overfitting" }, async (app) => {
    assert.equal(await app.find("region", "Lesson").count(), 1);
    assert.deepEqual(await assertTrueOfScene(app), { sameSize: true });
  }));

test("in random use, every figure equals the one computed afresh", () =>
  withPage({}, async (app) => {
    const next = seededNumbers(Number(process.env.KNN_SEED ?? 1));
    const any = (items) => items[Math.floor(next() * items.length)];
    const onPlot = async () => {
      const { x, y, width, height } = await app.box("application", "Plot");
      return [x + next() * width, y + next() * height].map(Math.round);
    };
    const undo = () => app.click("button", "Undo");
    const actions = {
      dataset: () => app.setState({ dataset: any(["blobs", "iris", "wine", "sine", "penguins"]) }),
      task: () => app.click("radio", any(["Classify", "Regress"])),
      compare: () => app.setState({ compare: any(["off", "k", "metric", "weights", "scaling"]) }),
      tab: () => app.click("tab", any(["Why", "Scores", "Choose k", "Data"])),
      k: () => app.type("Neighbours (k)", any([1, 4, 9])),
      view: () => app.setState(any([{ truth: next() < 0.7 }, { resamples: any([0, 2]) }])),
      split: () => app.setState({ testSize: any([0, 0.3]) }),
      click: async () => app.clickClient(await onPlot()),
      drag: async () => app.dragClient(await onPlot(), await onPlot()),
      undo,
      cancel: async () => {
        await cancel(app, { dataset: "moons", size: 50_000, noiseFeatures: 20, k: 200 });
        await undo();
      },
    };
    const steps = Number(process.env.KNN_STEPS ?? 40);
    const done = [];
    let whole = 0;
    while (done.length < steps) {
      done.push(any(Object.keys(actions)));
      await actions[done.at(-1)]();
      const checked = await assertTrueOfScene(app).catch((cause) => {
        throw new Error(`After ${done.join(", ")}: ${cause.message}`, { cause });
      });
      whole += checked.sameSize ? 1 : 0;
    }
    assert.ok(whole > 0.8 * steps, `only ${whole} checks were of plots of one size`);
  }));
