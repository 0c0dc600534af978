import assert from "node:assert/strict";
import { before, beforeEach, test } from "node:test";
import { openPage } from "../support/page.mjs";
import { pickTool } from "../support/plot.mjs";

const k = "Neighbours (k)";
let app;
let opening;

before(async () => {
  app = await openPage({ width: 1000, height: 700 });
  opening = await app.state();
});
beforeEach(async () => {
  await app.page.evaluate(() => document.activeElement.blur());
  await app.setState(opening);
});

const setting = async (key) => (await app.state())[key];
const isShown = async (role, name) => (await app.find(role, name).count()) > 0;

test("k is dragged, stepped and typed", async () => {
  await app.slide(k, 1);
  assert.equal(await setting("k"), opening.data.X.length);
  await app.slide(k, 0);
  assert.equal(await setting("k"), 1);
  await app.click("button", `Increase ${k}`);
  assert.equal(await setting("k"), 2);
  await app.type(k, 17);
  await app.press("ArrowDown");
  assert.equal(await setting("k"), 16);
  assert.equal(await app.find("slider", k).getAttribute("aria-valuenow"), "16");
});

test("every small k has a stretch of the track to itself", async () => {
  const { x, y, height } = await app.box("slider", k);
  const reached = new Set();
  await app.page.mouse.move(x + 13, y + height / 2);
  await app.page.mouse.down();
  for (let along = 13; along < 100; along += 7) {
    await app.page.mouse.move(x + along, y + height / 2);
    await app.settled();
    reached.add(await setting("k"));
  }
  await app.page.mouse.up();
  await app.settled();
  assert.deepEqual([...reached].slice(0, 7), [1, 2, 3, 4, 5, 6, 7]);
});

test("a drag is one change and one undo step, and Escape takes it back", async () => {
  await app.page.evaluate(() => {
    window.changes = 0;
    window.playground.addEventListener("change", () => window.changes++);
  });
  await app.slide(k, 0.9);
  const dragged = await setting("k");
  assert.equal(await app.page.evaluate(() => window.changes), 1);
  await app.click("button", "Undo");
  assert.equal(await setting("k"), 5);
  await app.press("Control+Shift+Z");
  assert.equal(await setting("k"), dragged);

  const { x, y } = await app.box("slider", k);
  await app.dragClient([x + 80, y + 10], [x + 14, y + 10], { release: false });
  assert.equal(await setting("k"), 1);
  await app.press("Escape");
  await app.page.mouse.up();
  await app.settled();
  assert.equal(await setting("k"), dragged);
});

test("a value that is refused is named, and the field goes back", async () => {
  for (const [typed, message] of [
    ["many", /"many"/],
    ["0", /whole number from 1.*not 0/],
    ["2.5", /not 2\.5/],
  ]) {
    await app.type(k, typed);
    assert.match(await app.notice(), message);
    assert.equal(await app.find("spinbutton", k).inputValue(), "5");
  }
  assert.equal(await setting("k"), 5);
});

test("what is typed counts before the press that leaves the field", async () => {
  await app.click("spinbutton", k);
  await app.page.keyboard.insertText("12");
  await app.click("button", `Increase ${k}`);
  assert.equal(await setting("k"), 13);
});

test("k above the number of points is kept and explained", async () => {
  await app.type(k, 500);
  assert.equal(await setting("k"), 500);
  assert.match(
    await app.find("note").first().innerText(),
    /k is 500, but there are only 90 training/,
  );
  // With no picture to work on, nothing else asks for the frame that takes the note away.
  const notes = await app.page.evaluate(async () => {
    const counts = [];
    for (const k of [500, 5, 500, 5]) {
      playground.setState({ k, hide: ["regions"] });
      await playground.settled();
      counts.push(document.getElementById("twins").textContent.split("k is 500").length - 1);
    }
    return counts;
  });
  assert.deepEqual(notes, [1, 0, 1, 0]);
});

test("p and the bandwidth appear only when they have an effect", async () => {
  assert.deepEqual(
    [await isShown("slider", "Power (p)"), await isShown("slider", "Bandwidth")],
    [false, false],
  );
  await app.choose("Metric", "Minkowski");
  await app.choose("Weighting", "Gaussian");
  await app.type("Power (p)", 0.5);
  await app.click("spinbutton", "Bandwidth");
  await app.press("ArrowUp", "ArrowUp");
  const { metric, weights, p, bandwidth } = await app.state();
  assert.deepEqual([metric, weights, p, bandwidth], ["minkowski", "gaussian", 0.5, 1.2]);
});

test("pressing a label shows its help sentence", async () => {
  const sentence = app.page.locator("#twins p", {
    hasText: "distance between two points is measured",
  });
  assert.equal(await sentence.count(), 0);
  await app.click("button", "About Metric");
  assert.equal(await sentence.count(), 1);
  await app.click("button", "About Metric");
});

test("hidden controls are absent, and locked ones say why they do nothing", async () => {
  await app.setState({ hide: ["weights", "import", "scores"], lock: ["k", "metric"] });
  for (const [role, name] of [
    ["combobox", "Weighting"],
    ["button", "Import"],
    ["tab", "Scores"],
  ]) {
    assert.equal(await isShown(role, name), false, name);
  }
  await app.slide(k, 0.9);
  assert.match(await app.notice(), /locked/);
  await app.press("End");
  await app.type(k, 9);
  await app.click("combobox", "Metric");
  await app.find("combobox", "Metric").focus();
  await app.press("Space", "ArrowDown", "Enter");
  assert.deepEqual([await setting("k"), await setting("metric")], [5, "euclidean"]);
  assert.equal(await app.find("combobox", "Metric").inputValue(), "Euclidean");
});

test("an exercise's few settings are unfolded, and with none the plot takes the panel's room", async () => {
  const unused = [
    "dataset",
    "metric",
    "weights",
    "ties",
    "featureWeights",
    "size",
    "noise",
    "dataSeed",
    "noiseFeatures",
    "shading",
    "truth",
    "compare",
    "resamples",
    "why",
    "scores",
    "choose-k",
    "data",
  ];
  await app.setState({ hide: unused });
  assert.ok(await isShown("combobox", "Scaling"));
  const { width } = await app.box("application", "Plot");

  await app.setState({ hide: [...unused, "k", "scaling"] });
  assert.ok((await app.box("application", "Plot")).width > width + 250);
  await app.click("button", "Display");
  await app.click("menuitem", "Dark theme");
  assert.equal(await setting("theme"), "dark");
});

test("on Iris, an axis swaps a feature and a tick adds one", async () => {
  await app.choose("Data set", /^Iris/);
  await app.unfold("Features and axes");
  await app.choose("Across", /^sepal length/);
  assert.deepEqual((await app.state()).data.X[0], [5.1, 0.2]);
  await app.press("Control+z");
  assert.deepEqual((await app.state()).data.X[0], [1.4, 0.2]);

  await app.click("checkbox", /^sepal width/);
  assert.deepEqual((await app.state()).data.X[0], [3.5, 1.4, 0.2]);
  const slice = app.find("group", "Slice").getByRole("spinbutton");
  await app.click(slice);
  await app.page.keyboard.insertText("2.25");
  await app.press("Enter");
  assert.equal((await app.state()).table.slice[1], 2.25);
  await app.click("button", "Features and axes");
});

test("the folded settings change the model, the points and the view", async () => {
  await app.unfold("More settings");
  await app.choose("Scaling", "Z-score");
  await app.type(/^Weight of x/, 3);
  await app.click("radio", "Points");
  await app.type("Size", 30);
  await app.click("radio", "View");
  await app.choose("Theme", "Dark");
  await app.click("button", "Overlays");
  await app.click("switch", "Shade by vote share");
  const { scaling, data, shading } = await app.state();
  assert.deepEqual([scaling, data.X.length, shading], ["zscore", 30, true]);
  assert.deepEqual(
    [...(await app.image({ x: 1, y: 1, width: 1, height: 1 })).data],
    [0x1a, 0x1d, 0x26, 255],
  );
  await app.click("button", "More settings");
});

test("projector mode enlarges everything, and clicks still land", async () => {
  const usual = await app.box("combobox", "Metric");
  await app.setState({ projector: true });
  assert.ok((await app.box("combobox", "Metric")).height > usual.height * 1.1);
  const { X } = (await app.state()).data;
  await pickTool(app, "Erase");
  await app.clickAt(X[0]);
  assert.notDeepEqual((await app.state()).data.X[0], X[0]);
});

test("long work shows progress, and can be cancelled and resumed", async () => {
  await app.page.evaluate(() =>
    window.playground.setState({ size: 50_000, noiseFeatures: 20, k: 200, tab: "scores" }),
  );
  await app.find("progressbar").waitFor();
  const { x, y } = await app.find("button", "Cancel").boundingBox();
  await app.clickClient([x + 20, y + 10]);
  assert.equal(await app.find("progressbar").count(), 0);
  await app.find("button", "Resume").press("Enter");
  await app.find("progressbar").waitFor();
});

test("help lists the shortcuts and the licences, and gives the focus back", async () => {
  await app.action("Help");
  assert.match((await app.rows("Keyboard")).join("\n"), /Undo, redo,Ctrl\+Z/);
  assert.match(await app.page.locator("dialog pre").textContent(), /Dear ImGui.*SDL/s);
  await app.press("Escape");
  assert.equal(await app.page.evaluate(() => document.activeElement.ariaLabel), "Help");
});
