// Whole exercises, done with fingers alone and with the keyboard alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/page.mjs";

const k = "Neighbours (k)";
const points = async (app) => (await app.state()).data.X;
const scrolled = (app) =>
  app.find("region", "Settings and results").evaluate(({ scrollTop }) => scrollTop);
const near = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY) < 0.08;

test("the tap after a flick along a slider or across the plot is not lost", async () => {
  const app = await openPage({ width: 390, height: 844, touch: true });
  for (const control of [app.find("slider", k), app.find("application")]) {
    const { x, y, width, height } = await app.box(control);
    const along = (share) => [x + width * share, y + height / 2];
    await app.dragClient(along(0.8), along(0.05), { steps: 4 });
    const before = (await app.state()).k;
    await app.click("button", `Increase ${k}`);
    assert.equal((await app.state()).k, before + 1);
  }
  await app.close();
});

test("by touch on a phone: edit Iris, zoom, split it and read the score", async () => {
  const app = await openPage({ width: 390, height: 844, touch: true });
  await app.choose("Data set", /^Iris/);

  await app.click("radio", "virginica");
  await app.clickAt([2.5, 2]);
  assert.equal((await points(app)).length, 151);
  assert.equal((await app.state()).data.y.at(-1), "virginica");
  await app.drag([2.5, 2], [3, 1.8]);
  assert.ok(near((await points(app)).at(-1), [3, 1.8]));

  const [x, y] = await app.toClient([4, 1.25]);
  const unit = async () => (await app.toClient([5, 1.25]))[0] - (await app.toClient([4, 1.25]))[0];
  const before = await unit();
  await app.fingers("touchStart", [x - 30, y], [x + 30, y]);
  await app.fingers("touchMove", [x - 60, y], [x + 60, y]);
  await app.fingers("touchEnd");
  await app.settled();
  assert.ok(
    Math.abs((await unit()) / before - 2) < 0.02,
    "a pinch to twice the span doubles the scale",
  );
  assert.equal((await points(app)).length, 151, "a pinch adds no point");
  await app.click("button", "Undo");
  await app.click("button", "Undo");
  assert.equal((await points(app)).length, 150);

  await app.slide(k, 0.01);
  await app.click("button", `Increase ${k}`);
  await app.click("button", `Increase ${k}`);
  assert.equal((await app.state()).k, 3);

  await app.click("tab", "Scores");
  await app.click("spinbutton", "Test share");
  // The soft keyboard opens for a real, editable input that gets the focus from a tap.
  assert.ok(await app.page.evaluate(() => document.activeElement.matches("input:read-write")));
  await app.page.keyboard.insertText("0.2");
  await app.press("Enter");

  const slider = await app.box("slider", "Test share");
  const start = await scrolled(app);
  await app.dragClient([40, slider.y + 20], [40, slider.y - 140], { steps: 6 });
  assert.ok((await scrolled(app)) > start + 60, "a swipe scrolls the panel");
  assert.equal(
    (await app.state()).testSize,
    0.2,
    "and does not move the slider that it started on",
  );

  const matrix = (await app.rows("Confusion matrix"))
    .slice(1)
    .map((row) => row.slice(1, 4).map(Number));
  assert.deepEqual(
    matrix.map((row) => row[0] + row[1] + row[2]),
    [11, 13, 6],
  );
  await app.close();
});

test("by keyboard alone: set the model, edit points, pin the probe and edit a cell", async () => {
  const app = await openPage({ width: 1000, height: 700 });
  await app.tabTo("combobox", "Data set");
  await app.press("Space");
  await app.press("ArrowRight", "Enter");
  assert.equal((await app.state()).dataset, "moons");
  const opening = await points(app);

  await app.tabTo("application", "Plot");
  await app.press("2", ...Array(9).fill("ArrowUp"), "Enter");
  const added = (await points(app)).at(-1);
  assert.equal((await points(app)).length, opening.length + 1);
  await app.press("Enter", "ArrowRight", "ArrowRight", "Enter");
  const moved = (await points(app)).at(-1);
  assert.ok(moved[0] > added[0] && moved[1] === added[1], `${added} to ${moved}`);
  await app.press("Delete");
  assert.deepEqual(await points(app), opening);
  await app.press("p");
  assert.ok((await app.state()).probe);
  assert.notEqual(await app.page.locator("#announcements").textContent(), "");

  await app.tabTo("slider", k);
  await app.press("Home", "ArrowRight", "ArrowRight");
  await app.tabTo("combobox", "Metric");
  await app.press("Space", "ArrowDown", "Enter");
  const { k: chosen, metric } = await app.state();
  assert.deepEqual([chosen, metric], [3, "manhattan"]);
  assert.equal((await app.rows("Neighbours")).length, 1 + 3);

  await app.tabTo("tab", "Why");
  await app.press("End");
  await app.tabTo("table", "Rows");
  await app.press("ArrowDown", "ArrowRight", "ArrowRight", "Enter");
  await app.page.keyboard.insertText("0.125");
  await app.press("Enter");
  assert.equal((await points(app))[1][0], 0.125);
  assert.equal(await app.page.evaluate(() => document.activeElement.ariaLabel), "Rows");
  await app.close();
});

test("Tab visits every control in sight with a visible ring, and then leaves the page", async () => {
  const app = await openPage({ width: 700, height: 450 });
  const stops = await app.page
    .locator("#twins :is(button, select, input, [tabindex]):not([tabindex='-1'])")
    .count();
  const visited = [];
  for (let press = 0; press < stops; press++) {
    await app.page.keyboard.press("Tab");
    visited.push(
      await app.page.evaluate(() => {
        const { activeElement: focused } = document;
        const { top, bottom } = focused.getBoundingClientRect();
        const shown =
          getComputedStyle(focused).outlineStyle === "solid" && top >= 0 && bottom <= innerHeight;
        return shown ? focused.ariaLabel : `unseen: ${focused.outerHTML.slice(0, 99)}`;
      }),
    );
  }
  assert.deepEqual(
    visited.filter((name) => name.startsWith("unseen")),
    [],
  );
  assert.ok(visited.indexOf("Plot") > 0 && visited.indexOf("Plot") < visited.indexOf(k));
  await app.press("Tab");
  assert.equal(await app.page.evaluate(() => document.activeElement.tagName), "BODY");
  await app.close();
});
