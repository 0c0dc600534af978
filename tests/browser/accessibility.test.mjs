import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/page.mjs";
import { axeViolations, contrast, controlsOf } from "../support/page_audit.mjs";

const tabs = ["Why", "Scores", "Choose k", "Data"];
const dialogs = ["Help", "Import", "Share", "Lessons"];
const busyScene = { dataset: "iris", testSize: 0.2, probe: [4.9, 1.6] };

/** Opens each fold, tab and dialog in turn, and fails if `faultsOf` finds anything in any. */
async function assertEveryView(options, faultsOf) {
  const app = await openPage(options);
  const faults = [];
  const check = async (view) =>
    faults.push(...(await faultsOf(app)).map((fault) => `${view}: ${fault}`));
  await check("opening screen");
  await app.setState(busyScene);
  await app.unfold("Features and axes");
  await check("Features and axes");
  await app.unfold("More settings");
  for (const section of ["Model", "Points", "View"]) {
    await app.click("radio", section);
    await check(section);
  }
  for (const tab of tabs) {
    await app.click("tab", tab);
    await check(tab);
  }
  for (const dialog of dialogs) {
    await app.action(dialog);
    await app.page.locator("dialog[open]").waitFor();
    await check(dialog);
    await app.press("Escape");
  }
  await app.close();
  assert.deepEqual(faults, []);
}

async function cutOff(app) {
  const { width } = app.page.viewportSize();
  return (await controlsOf(app))
    .filter(({ left, right, inTable }) => !inTable && (left < 0 || right > width))
    .map(({ name }) => `${name} is cut off`);
}

async function tooSmall(app) {
  return (await controlsOf(app))
    .filter(({ width, height }) => Math.min(width, height) < 43.5)
    .map(({ name, width, height }) => `${name} is ${width} by ${height}`);
}

// This is what a window of 1280 by 800 becomes.
test("at 200 % zoom, nothing is cut off and axe-core finds nothing", () =>
  assertEveryView({ width: 640, height: 400, ratio: 2 }, async (app) => [
    ...(await cutOff(app)),
    ...(await axeViolations(app)),
  ]));

test("on a small phone in the dark, targets are 44 px, none is cut off and axe-core finds nothing", () =>
  assertEveryView({ width: 360, height: 640, touch: true, dark: true }, async (app) => [
    ...(await tooSmall(app)),
    ...(await cutOff(app)),
    ...(await axeViolations(app)),
  ]));

test("both themes meet WCAG's contrast for text and for the edges of controls", async () => {
  const app = await openPage({ width: 700, height: 450 });
  for (const theme of ["light", "dark"]) {
    await app.setState({ theme });
    const colours = await app.page.evaluate(() => {
      const { style } = document.documentElement;
      return Object.fromEntries(
        [...style].map((name) => [name.slice(2), style.getPropertyValue(name)]),
      );
    });
    const channels = (name) => [...Buffer.from(colours[name].slice(1), "hex")];
    const check = (least, inks, grounds) => {
      for (const ink of inks) {
        for (const ground of grounds) {
          const ratio = contrast(channels(ink), channels(ground));
          assert.ok(ratio >= least, `${theme}: ${ink} on ${ground} is ${ratio}`);
        }
      }
    };
    check(
      4.5,
      ["text", "muted", "accent", "good", "bad", "warning"],
      ["page", "surface", "sunken", "accent-soft", "warning-soft"],
    );
    check(4.5, ["on-accent"], ["accent"]);
    check(3, ["outline"], ["page", "surface", "sunken"]);
  }
  await app.close();
});

test("the plot is described, results are tables, and changes are announced", async () => {
  const app = await openPage({ width: 1000, height: 700 });
  await app.setState(busyScene);
  assert.match(
    await app.find("application", "Plot").getAttribute("aria-description"),
    /150 points.*setosa/s,
  );
  const neighbours = app.find("table", /neighbours/i);
  assert.equal(await neighbours.getByRole("row").count(), 6);
  assert.ok((await neighbours.getByRole("columnheader").count()) >= 3);
  assert.deepEqual(await axeViolations(app), []);
  await app.click("tab", "Scores");
  assert.ok(
    (await app
      .find("table", /confusion/i)
      .getByRole("rowheader")
      .count()) === 3,
  );

  await app.click("tab", "Data");
  // A screen reader presses a control without any pointer.
  await app.find("button", "Undo").evaluate((button) => button.click());
  await app.settled();
  assert.equal((await app.state()).dataset, "blobs");
  assert.equal(await app.page.locator("[aria-live=polite]#announcements").textContent(), "Undone.");
  await app.close();
});

test("a table of 500,000 rows holds only those in sight, and reaches its last by key and by wheel", async () => {
  const app = await openPage({ width: 800, height: 700 });
  await app.setState({ size: 500_000, tab: "data", hide: ["regions"] });
  const table = app.find("table", "Rows");
  const rowNumbers = async () =>
    (await app.rows("Rows")).slice(1).map(([number]) => number.replace(",", ""));
  assert.equal(await table.getAttribute("aria-rowcount"), "500001");
  assert.ok((await rowNumbers()).length < 20);
  await table.press("End");
  await app.settled();
  assert.equal((await rowNumbers()).at(-1), "500000");
  await app.press("Home");
  assert.equal((await rowNumbers())[0], "1");
  await table.hover();
  await app.page.mouse.wheel(0, 5e6);
  await table.getByText(/^500,?000$/).waitFor();
  await app.close();
});
