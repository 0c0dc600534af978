import assert from "node:assert/strict";
import { test } from "node:test";
import { attempt } from "../support/lessons.mjs";
import { openPage } from "../support/page.mjs";
import { axeViolations } from "../support/page_audit.mjs";
import { dropFile, reload } from "../support/sharing.mjs";

/** The address of each picture in the dialog, once the browser has shown that it can draw it. */
const pictures = (app) =>
  app.page
    .locator("dialog[open] img")
    .evaluateAll((all) => Promise.all(all.map((one) => one.decode().then(() => one.src))));

test("each data set has its own picture in the page's theme, and is picked by keyboard", async () => {
  const app = await openPage({ hash: "dataset=moons&theme=light" });
  const control = app.find("combobox", "Data set");
  assert.equal(await control.textContent(), "Moons");
  await app.tabTo("combobox", "Data set");
  await app.press("Enter");
  assert.equal(
    await app.page.locator(":focus[aria-selected=true]").getAttribute("aria-label"),
    "Moons",
  );
  const light = await pictures(app);
  assert.equal(new Set(light).size, await app.find("option").count());
  assert.deepEqual(await axeViolations(app), []);
  await app.press("w", "Enter");
  assert.equal((await app.state()).dataset, "wine");
  assert.equal(await app.page.locator(":focus").textContent(), "Wine");

  await app.setState({ theme: "dark" });
  await app.click(control);
  assert.ok((await pictures(app)).every((picture) => !light.includes(picture)));
  await app.press("ArrowLeft", "Escape");
  assert.equal((await app.state()).dataset, "wine");
  await app.close();
});

test("the picker keeps your own rows, and honours hide and lock", async () => {
  const app = await openPage();
  await dropFile(app, "pets.csv", "a,b,class\n1,2,cat\n2,4,cat\n3,1,dog\n4,5,dog\n");
  const before = await app.state();
  await app.choose("Data set", /pets/);
  assert.deepEqual(await app.state(), before);

  await app.setState({ lock: ["dataset"] });
  await app.click("combobox", "Data set");
  assert.match(await app.notice(), /locked/i);
  assert.equal(await app.find("listbox").count(), 0);
  await app.setState({ hide: ["dataset"] });
  assert.equal(await app.find("combobox", "Data set").count(), 0);
  await app.close();
});

test("each lesson has its own picture, and one that was begun is marked after a reload", async () => {
  const app = await openPage();
  await app.action("Lessons");
  assert.equal(new Set(await pictures(app)).size, await app.find("listitem").count());
  assert.doesNotMatch(await app.find("list").textContent(), /Begun|Finished/);
  await app.click("button", "The vote");
  await attempt(app, "apple");
  await app.click("button", "Leave the lesson");
  await reload(app);
  await app.action("Lessons");
  const cards = await app.find("listitem").allTextContents();
  assert.deepEqual(
    cards.filter((text) => /Begun/.test(text)),
    [cards[0]],
  );
  assert.deepEqual(await axeViolations(app), []);
  await app.close();
});
