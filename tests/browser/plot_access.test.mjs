import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/page.mjs";
import { assertNear, assertPictureIsModel, corners, pickTool } from "../support/plot.mjs";

test("points and the probe are added, moved and removed by keyboard, and it is announced", async () => {
  const app = await openPage({ width: 1000, height: 640 });
  const heard = (text) =>
    app.page.locator("[aria-live]").getByText(text).waitFor({ state: "attached" });
  const rows = async () => (await app.state()).data;
  await app.setState({ k: 3, data: corners });
  await app.tabTo("application", "Plot");
  await app.press("2", "Enter");
  assertNear((await rows()).X[4], [5, 5], 0.02);
  assert.equal((await rows()).y[4], "b");
  await heard("Added 1 point.");

  await app.press("Enter", "ArrowLeft", "ArrowLeft", "Enter");
  const [x, y] = await app.toClient([5, 5]);
  assertNear(await app.toClient((await rows()).X[4]), [x - 32, y], 1);
  await app.press("n");
  await heard(/On row 1, a\. 2 of the 3 nearest are/);
  await app.press("Delete");
  assert.deepEqual((await rows()).X.slice(0, 3), corners.X.slice(1));
  await app.press("p");
  assertNear((await app.state()).probe, [1, 1], 0.02);
  await app.press("Enter", "ArrowUp", "Enter");
  assert.ok((await app.state()).probe[1] > 1.2);

  assert.match(
    await app.find("application", "Plot").evaluate((plot) => plot.getAttribute("aria-description")),
    /^A plot of 4 points: 1 a and 3 b\. .*The model predicts b on 100 %.*Arrow keys/,
  );
  await app.press("Tab");
  assert.equal(
    await app.find("application", "Plot").evaluate((plot) => plot === document.activeElement),
    false,
  );
  await app.close();
});

test("one tap adds, a finger near a point drags it, and a pinch only zooms", async () => {
  const app = await openPage({ width: 390, height: 844, touch: true });
  const rows = async () => (await app.state()).data;
  await app.setState({ k: 1, data: corners });
  await app.clickAt([5, 5]);
  assertNear((await rows()).X[4], [5, 5], 0.1);
  const [x, y] = await app.toClient([5, 5]);
  await app.dragClient([x + 15, y], [x + 15, y - 50]);
  assertNear(await app.toClient((await rows()).X[4]), [x, y - 50], 2);

  const edited = await rows();
  const unit = (await app.toClient([6, 5]))[0] - x;
  await app.fingers("touchStart", [x - 40, y]);
  await app.fingers("touchStart", [x - 40, y], [x + 40, y]);
  await app.fingers("touchMove", [x - 80, y], [x + 80, y]);
  await app.fingers("touchEnd");
  await app.settled();
  assertNear([(await app.toClient([6, 5]))[0] - (await app.toClient([5, 5]))[0]], [unit * 2], 1);
  assert.deepEqual(await rows(), edited);
  await assertPictureIsModel(app, ["a", "b"]);

  await pickTool(app, "Erase");
  await app.clickAt(edited.X[4]);
  assert.deepEqual(await rows(), corners);
  await app.close();
});
