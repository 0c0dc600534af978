// Nothing changes that the user did not mean to change, and what they type is understood.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openHost, serve } from "../support/host.mjs";
import { openPage } from "../support/page.mjs";

const rowCount = async (app) => (await app.state()).data.y.length;
const fieldText = (app, name) => app.find("textbox", name).inputValue();

async function emptySpot(app) {
  const { view } = await app.state();
  return [view.xMin + (view.xMax - view.xMin) * 0.04, view.yMax - (view.yMax - view.yMin) * 0.15];
}

test("a click that closes a list or a menu, or leaves a field, adds no point", async () => {
  const app = await openPage({ width: 700, height: 900 });
  const spot = await emptySpot(app);
  await app.click("combobox", "Metric");
  await app.clickAt(spot);
  assert.equal(await rowCount(app), 90);

  await app.click("button", "Menu");
  await app.clickAt(spot);
  assert.equal(await app.find("menu").count(), 0);
  assert.equal(await rowCount(app), 90);

  await app.click("spinbutton", "Neighbours (k)");
  await app.press("7");
  await app.clickAt(spot);
  assert.equal((await app.state()).k, 7);
  assert.equal(await rowCount(app), 90);

  await app.type("Neighbours (k)", 9);
  await app.clickAt(spot);
  assert.equal(await rowCount(app), 91, "after Enter, the next click is meant for the plot");
  await app.close();
});

test("a double click on a choice over the plot adds no point", async () => {
  const app = await openPage();
  await app.click("combobox", "Data set");
  const { x, y, width, height } = await app.box(app.find("option", "Iris"));
  await app.page.mouse.dblclick(x + width / 2, y + height / 2);
  await app.settled();
  assert.equal(await rowCount(app), 150);
  await app.close();
});

test("k steps by one, however few the points are", async () => {
  const app = await openPage();
  await app.click("button", "Clear points");
  await app.click("button", "Increase Neighbours (k)");
  assert.equal((await app.state()).k, 6);
  await app.clickAt([5, 5]);
  await app.click("button", "Increase Neighbours (k)");
  assert.equal((await app.state()).k, 6);
  await app.click("button", "Decrease Neighbours (k)");
  assert.equal((await app.state()).k, 5);
  await app.close();
});

test("a box takes a percentage and a decimal comma, and its refusal names its label", async () => {
  const app = await openPage({ hash: "tab=scores" });
  await app.type("Test share", "20%");
  assert.equal((await app.state()).testSize, 0.2);
  await app.type("Test share", "0,5");
  assert.equal((await app.state()).testSize, 0.5);
  await app.type("Test share", "half");
  assert.match(await app.notice(), /^Test share must be a number from 0 to 0.95, not "half"/);
  await app.close();
});

test("the typed example is the query, also on an axis of texts and on other axes", async () => {
  const app = await openPage({ hash: "dataset=penguins&features=0,5&axes=0,5" });
  await app.unfold("Type a new example");
  await app.hoverAt([50, 0.4]);
  assert.equal(await app.find("combobox", "sex").inputValue(), "female");
  await app.page.mouse.move(0, 0);
  await app.choose("sex", "male");
  await app.type("beak length (mm)", "42,5");
  assert.deepEqual((await app.state()).probe, [42.5, 1]);
  assert.match(await app.find("tabpanel").textContent(), /of the 5 nearest are Adelie/);

  await app.unfold("Features and axes");
  await app.choose("Upwards", "body mass (g)");
  assert.equal(await fieldText(app, "beak length (mm)"), "42.5");
  await app.type("body mass (g)", "9,000");
  const { probe, view } = await app.state();
  assert.deepEqual(probe, [42.5, 9000]);
  assert.ok(view.yMax > 9000);
  await app.screenshot("typed-example");
  await app.close();
});

test("a real example is not its own neighbour", async () => {
  const app = await openPage({ hash: "dataset=wine" });
  for (let turn = 0; turn < 3; turn++) {
    await app.click("button", "Try a real example");
    if (turn === 0) assert.match(await app.notice(), /25 % of the points are now test points/);
    assert.ok(Number((await app.rows("Neighbours"))[1][2]) > 0);
    assert.match(await app.find("tabpanel").textContent(), /This example is really/);
  }
  await app.close();
});

test("in a frame, a swipe scrolls the course page until the plot is chosen", async () => {
  const course = `<!doctype html><meta name="viewport" content="width=device-width">
    <body style="margin: 0; height: 4000px">
    <iframe src="index.html" style="border: 0; margin-top: 100px; width: 100%; height: 700px"></iframe>`;
  const origin = await serve({ files: { "/course.html": course } });
  const host = await openHost(`${origin}/course.html`, { width: 390, height: 844, touch: true });
  const app = await host.frame();
  const devtools = await host.page.context().newCDPSession(host.page);
  const finger = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const tap = async (x, y) => {
    await host.page.touchscreen.tap(x, y);
    await app.settled();
  };
  const tapButton = async (name) => {
    const { x, y, width, height } = await app.find("button", name).boundingBox();
    await tap(x + width / 2, y + height / 2);
  };
  /** Swipes up from a point, and tells how far the course page went. */
  const swipe = async () => {
    const [x, y] = await app.toClient((await app.state()).data.X[0]);
    await finger("touchStart", { x, y });
    for (let step = 1; step <= 6; step++) await finger("touchMove", { x, y: y - 10 * step });
    // A finger that rests before it lifts starts no fling.
    await host.page.waitForTimeout(300);
    await finger("touchEnd");
    await app.settled();
    return host.page.evaluate(() => {
      const scrolled = scrollY;
      scrollTo(0, 0);
      return scrolled;
    });
  };

  const untouched = await app.state();
  assert.ok((await swipe()) > 0);
  await app.screenshot("frame-scrolls");
  await tap(...(await app.toClient(await emptySpot(app))));
  assert.deepEqual(await app.state(), untouched);

  assert.equal(await swipe(), 0);
  await app.screenshot("frame-works");
  const edited = await app.state();
  assert.notDeepEqual(edited.data, untouched.data);

  await tapButton("Done");
  assert.ok((await swipe()) > 0);
  assert.deepEqual(await app.state(), edited);
  await tapButton("Tap to use the plot");
  assert.equal(await swipe(), 0);
  await host.close();
});

test("a double click on a view's Close presses nothing that lay under it", async () => {
  const hash = "projector&dataset=iris&stage=plot,confusion";
  const app = await openPage({ hash, width: 1920, height: 1080 });
  const { x, y, width, height } = await app.box("button", "Close: Confusion matrix");
  await app.clickClient([x + width / 2, y + height / 2]);
  const uncovered = await app.box("button", "Clear points");
  await app.page.mouse.move(uncovered.x + uncovered.width / 2, uncovered.y + uncovered.height / 2);
  await app.page.mouse.down({ clickCount: 2 });
  await app.page.mouse.up({ clickCount: 2 });
  await app.settled();
  const { stage, data } = await app.state();
  assert.deepEqual([stage, data.y.length], [["plot"], 150]);
  await app.close();
});
