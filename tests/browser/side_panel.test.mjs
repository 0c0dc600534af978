// The tabs that stay, the sheet of rare settings, the chips and the play button.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/page.mjs";
import { axeViolations, isInSight } from "../support/page_audit.mjs";

const focused = (app) => app.page.evaluate(() => document.activeElement.ariaLabel);
const count = (app, role, name) => app.find(role, name).count();
const screens = [
  { width: 390, height: 844, touch: true },
  { width: 360, height: 640, touch: true },
  { width: 700, height: 450 },
  { width: 1280, height: 800 },
];

test("the tabs are in sight at either end of the panel, and under an open sheet", async () => {
  for (const screen of screens) {
    const app = await openPage({ ...screen, hash: "tab=scores&metric=minkowski&weights=gaussian" });
    const tab = app.find("tab", "Scores");
    assert.ok(await isInSight(app.find("slider", "Neighbours (k)")), `k at ${screen.width}`);
    assert.ok(await isInSight(tab), `at the top, ${screen.width}`);
    await app.click(tab);
    assert.ok(await isInSight(app.find("slider", "Test share")), `pressed, ${screen.width}`);
    await app.find("region", "Settings and results").evaluate((panel) => panel.scrollTo(0, 1e4));
    await app.settled();
    assert.ok(await isInSight(tab), `at the end, ${screen.width}`);
    await app.unfold("More settings");
    for (const part of [tab, app.find("combobox", "Scaling"), app.find("application", "Plot")])
      assert.ok(await isInSight(part), `${part} with the sheet, ${screen.width}`);
    await app.press("Escape");
    assert.equal(await count(app, "combobox", "Scaling"), 0);
    assert.equal(await focused(app), "More settings");
    await app.close();
  }
});

test("the sheet moves neither the tabs nor the results", async () => {
  const app = await openPage({ hash: "tab=scores" });
  const places = () =>
    Promise.all(
      [app.find("tab", "Why"), app.find("table", "Scores")].map((it) => it.boundingBox()),
    );
  const before = await places();
  await app.unfold("More settings");
  assert.deepEqual(await places(), before);
  await app.close();
});

test("a chip names a setting that is away from its default, and opens or resets it", async () => {
  const app = await openPage({ hash: "dataset=wine&scaling=minmax&noiseFeatures=2&testSize=0.2" });
  assert.deepEqual(await axeViolations(app), []);
  await app.click("button", "Noise features: 2");
  assert.ok(await isInSight(app.find("slider", "Noise features")));
  await app.click("button", "Test share: 0.2");
  assert.ok(await isInSight(app.find("slider", "Test share")));
  await app.click("button", "Scaling: Min-max");
  await app.choose("Scaling", "Z-score");
  assert.equal(await count(app, "button", "Scaling: Z-score"), 1);
  await app.click("button", "Reset Scaling");
  assert.equal((await app.state()).scaling, "none");
  assert.equal(await count(app, "button", /^Scaling: /), 0);

  await app.setState({ scaling: "zscore", lock: ["scaling"], hide: ["noiseFeatures"] });
  assert.equal(await count(app, "button", /^Noise features/), 0);
  await app.click("button", "Reset Scaling");
  assert.match(await app.notice(), /locked/);
  assert.equal((await app.state()).scaling, "zscore");
  await app.close();
});

test("the help of a metric and of a weighting has its formula", async () => {
  const app = await openPage({ hash: "metric=manhattan&weights=distance" });
  for (const [name, formula] of [
    ["Metric", "distance = sum of |difference|"],
    ["Weighting", "weight = 1 ÷ distance"],
  ]) {
    await app.click("button", `About ${name}`);
    assert.equal(await app.page.locator("#twins p", { hasText: formula }).count(), 1);
    const helps = await app
      .find("combobox", name)
      .evaluate(({ options }) => [...options].map(({ dataset }) => dataset.help));
    for (const help of helps) assert.match(help, /\n(distance|weight) = /);
  }
  await app.close();
});

test("play runs k to the end as one undo step", async () => {
  const app = await openPage({ hash: "size=9" });
  await app.page.evaluate(() => {
    window.changes = 0;
    window.playground.addEventListener("change", () => window.changes++);
  });
  await app.click("button", "Play through k");
  assert.equal((await app.state()).k, 9);
  assert.equal(await app.page.evaluate(() => window.changes), 1);
  await app.click("button", "Undo");
  assert.equal((await app.state()).k, 5);
  await app.close();
});

test("play stops at any other input, and honours hide and lock", async () => {
  const app = await openPage({ hash: "size=1000" });
  const { x, y } = await app.box("button", "Play through k");
  const pressButton = () => app.page.mouse.click(x + 10, y + 10);
  for (const interrupt of [
    pressButton,
    () => app.page.keyboard.press("Enter"),
    () => app.page.keyboard.press("x"),
    () => app.page.mouse.click(2, 2),
    () => app.page.evaluate(() => window.playground.setState({ metric: "manhattan" })),
  ]) {
    await app.setState({ k: 1 });
    await pressButton();
    await app.find("button", "Pause").waitFor();
    await interrupt();
    await app.settled();
    const { k } = await app.state();
    assert.ok(k > 1 && k < 1000, `${interrupt} left k at ${k}`);
  }
  await app.setState({ k: 3, lock: ["k"] });
  await app.click("button", "Play through k");
  assert.match(await app.notice(), /locked/);
  assert.equal((await app.state()).k, 3);
  await app.setState({ hide: ["k"] });
  assert.equal(await count(app, "button", "Play through k"), 0);
  await app.close();
});

test("another data set begins at the top of the panel, and another k does not", async () => {
  const app = await openPage({ hash: "dataset=iris&tab=scores&scaling=zscore", height: 600 });
  const panel = app.find("region", "Settings and results");
  const scrolled = () => panel.evaluate((found) => found.scrollTop);
  await panel.evaluate((found) => found.scrollTo(0, 1e4));
  await app.setState({ k: 7 });
  assert.ok((await scrolled()) > 0);
  await app.setState({ dataset: "wine" });
  assert.equal(await scrolled(), 0);
  await app.close();
});
