import assert from "node:assert/strict";
import { test } from "node:test";
import { openHost, serve } from "../support/host.mjs";
import { openPage } from "../support/page.mjs";
import { apart, currentTool, pickTool, predict, snapshot, tints } from "../support/plot.mjs";

const phone = { width: 390, height: 844, touch: true };
const said = (app, text) => app.page.getByText(text).count();
const rowCount = async (app) => (await app.state()).data.y.length;
const focused = (app) => app.page.evaluate(() => document.activeElement.ariaLabel);

async function withPage(options, run) {
  const app = await openPage({ hash: "dataset=blobs", reducedMotion: "reduce", ...options });
  await run(app);
  await app.close();
}

async function clickCorner(app) {
  const { x, y } = await app.box("application", "Plot");
  await app.clickClient([x + 15, y + 15]);
}

test("six values of k each get a pane and their scores, on a desk and on a phone", async () => {
  for (const size of [{}, phone]) {
    await withPage(size, async (app) => {
      await app.choose("Compare", "Values of k");
      await app.type("Values of k", "1 3 5 15 31 61");
      assert.equal(await said(app, /^k = \d+: train \d\.\d+, CV \d\.\d+/), 6);
      await app.type("Values of k", "1 2 3 4 5 6 7");
      assert.match(await app.notice(), /two to six whole numbers/);
      assert.deepEqual((await app.state()).compareK, [1, 3, 5, 15, 31, 61]);
    });
  }
});

test("the veil is off until its switch is pressed, and the share is told either way", () =>
  withPage({}, async (app) => {
    const data = { X: [1, 3, 5, 9].map((x) => [x, x]), y: ["a", "b", "b", "b"] };
    await app.setState({ data, compare: "k", compareK: [1, 3] });
    const offTint = async () => apart((await snapshot(app)).colourAt([2, 1]), tints[0]);
    assert.ok((await offTint()) <= 1);
    assert.equal(await said(app, /They disagree on \d+ %/), 1);
    await app.click("switch", "Grey veil");
    assert.ok((await offTint()) > 25);
    assert.equal(await said(app, /They disagree on \d+ %.*Grey: where/), 1);
  }));

test("equal weights are compared with an example, or with one's own, which stay", () =>
  withPage({}, async (app) => {
    await app.choose("Compare", "Feature weights");
    assert.equal(await said(app, /second pane is an example/), 1);
    await app.setState({ featureWeights: [1, 5] });
    assert.equal(await said(app, /second pane is an example/), 0);
    assert.equal(await said(app, /^\w+ weighs 5: train/), 1);
    await app.click("tab", "Scores");
    await app.choose("For the pane", "Equal weights");
    const training = (await app.rows("Scores"))[1][1];
    assert.equal(await said(app, `Equal weights: train ${training}`), 1);
    assert.deepEqual((await app.state()).featureWeights, [1, 5]);
  }));

test("each overlay is one step from the plot, and has a caption", () =>
  withPage({}, async (app) => {
    await app.click("button", "Overlays");
    for (const [name, caption] of [
      ["Shade by vote share", /closer the vote/],
      ["True pattern", /Bayes/],
      ["Resamples", /12 (other|fresh)/],
      ["Voronoi cells", /Each cell is the area nearest/],
    ]) {
      assert.equal(await said(app, caption), 0);
      await app.click("switch", name);
      assert.equal(await said(app, caption), 1, name);
    }
    assert.equal((await app.state()).k, 1);
    await app.click("button", "Undo");
    const { k, voronoi } = await app.state();
    assert.deepEqual({ k, voronoi }, { k: 5, voronoi: false });
  }));

test("an overlay that an exercise leaves is in sight at once, and a hidden one nowhere", () =>
  withPage({}, async (app) => {
    await app.setState({ hide: ["tools", "shading", "voronoi", "resamples", "compare"] });
    for (const role of ["button", "switch", "combobox"]) {
      const gone = /^(Overlays|Shade by vote share|Voronoi cells|Resamples|Compare)$/;
      assert.equal(await app.page.getByRole(role, { name: gone }).count(), 0);
    }
    await app.click("switch", "True pattern");
    assert.equal((await app.state()).truth, true);
  }));

test("a click on Iris pins the probe, until a class or Add is picked", () =>
  withPage({}, async (app) => {
    await app.click("radio", "Spray");
    await app.setState({ dataset: "iris" });
    await clickCorner(app);
    assert.equal(await rowCount(app), 150);
    assert.ok((await app.state()).probe);
    await app.setState({ probe: null });
    await app.click(app.find("radiogroup", "Class").getByRole("radio").nth(1));
    await clickCorner(app);
    assert.equal(await rowCount(app), 151);
    await app.setState({ dataset: "wine", stage: "plot" });
    assert.equal(await currentTool(app), "Probe");
    await app.click("button", "Clear points");
    assert.equal(await currentTool(app), "Add");
  }));

test("an empty regression plot takes two features, and then predicts a surface", () =>
  withPage({ hash: "task=regression&k=1" }, async (app) => {
    await app.click("button", "Clear points");
    await app.click("radio", "2 features");
    for (const [at, value] of [
      [2, 10],
      [8, 30],
    ]) {
      await app.type("Value to place", value);
      await app.clickAt([5, at]);
    }
    const corners = [1, 9].map((y) => [5, y]);
    assert.deepEqual(await predict(app, corners), [10, 30]);
    await app.click("radio", "1 feature");
    assert.match(await app.notice(), /Clear the points first/);
    assert.equal(await rowCount(app), 2);
  }));

test("on a phone the tools are picked by name", () =>
  withPage(phone, async (app) => {
    await app.click("button", "Tool: Add");
    const names = await app.find("menuitem").allTextContents();
    assert.deepEqual(names, ["Add", "Spray", "Erase", "Relabel", "Probe", "Pan"]);
    await app.click("menuitem", "Probe");
    await clickCorner(app);
    assert.ok((await app.state()).probe);
  }));

test("the hint names keys while the keyboard is on the plot", () =>
  withPage({}, async (app) => {
    await pickTool(app, "Erase");
    await app.tabTo("application", "Plot");
    assert.equal(await said(app, /^Arrow keys move\. Enter removes a point\./), 1);
    await clickCorner(app);
    assert.equal(await said(app, /^Arrow keys move\./), 0);
  }));

test("the focus stays with a control that is rebuilt, or goes to the one in its place", () =>
  withPage({}, async (app) => {
    const resize = async (width, height) => {
      await app.page.setViewportSize({ width, height });
      await app.page.waitForFunction((wanted) => innerWidth === wanted, width);
      await app.page.evaluate(() => new Promise(requestAnimationFrame));
      await app.settled();
    };
    await app.tabTo("radio", "Add");
    await resize(380, 700);
    assert.equal(await focused(app), "Tool: Add");
    await app.tabTo("application", "Plot");
    for (const size of [
      [360, 400],
      [1280, 800],
    ]) {
      await resize(...size);
      assert.equal(await focused(app), "Plot");
    }
  }));

test("in a frame on a touch screen, the hint offers a point only once a tap would add one", async () => {
  const frame = `<iframe src="/index.html#dataset=blobs" width="370" height="800"></iframe>`;
  const origin = await serve({
    files: { "/host.html": `<meta name="viewport" content="width=device-width">${frame}` },
  });
  const host = await openHost(`${origin}/host.html`, phone);
  const app = await host.frame();
  const tap = async (across) => {
    const { x, y } = await app.find("application", "Plot").boundingBox();
    await host.page.touchscreen.tap(x + across, y + 15);
    await app.settled();
  };
  assert.equal(await said(app, /Tap to add a point/), 0);
  assert.equal(await said(app, /Tap the plot once/), 1);
  await tap(15);
  assert.equal(await rowCount(app), 90);
  assert.equal(await said(app, /Tap to add a point/), 1);
  await tap(60); // On the same spot it would be a double tap, which adds nothing.
  assert.equal(await rowCount(app), 91);
  await host.close();
});

test("a click on a neighbour leaves the probe where it is, and a drag from it does not", () =>
  withPage({}, async (app) => {
    await app.setState({ data: { X: [1, 3, 9].map((x) => [x, x]), y: ["a", "b", "b"] }, k: 1 });
    await app.setState({ probe: [5, 3] });
    await pickTool(app, "Probe");
    await app.clickAt([3, 3]);
    assert.deepEqual((await app.state()).probe, [5, 3]);
    await app.drag([3, 3], [7, 7]);
    assert.ok(apart((await app.state()).probe, [7, 7]) < 0.1);
  }));
