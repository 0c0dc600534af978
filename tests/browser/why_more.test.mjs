// Explanations beside comparisons, on slices and in a panel that scrolls.
import assert from "node:assert/strict";
import { before, test } from "node:test";
import { openPage } from "../support/page.mjs";

let app;
before(async () => {
  app = await openPage({ hash: "compare=k&probe=5,2.5", reducedMotion: "reduce" });
});
const spoken = (of = app) => of.page.locator("#twins").textContent();

test("Step through works out the pane of the scene's own model", async () => {
  await app.click("button", "Step through");
  assert.match(await spoken(), /k = 5: Step 1 of 4/);
  await app.click("button", "Done");
});

test("the regions wait for the last step", async () => {
  await app.setState({ compare: "off" });
  const beside = [5.3, 2.2];
  const coloured = await app.pixel(beside);
  await app.click("button", "Step through");
  for (let step = 1; step < 4; step++) {
    assert.notDeepEqual(await app.pixel(beside), coloured);
    await app.click("button", "Next");
  }
  await app.click("button", "Done");
  assert.deepEqual(await app.pixel(beside), coloured);
});

test("a narrow slice keeps its warning, and a picked neighbour's sum comes into sight", async () => {
  const phone = await openPage({
    hash: "dataset=iris&features=0,1,2,3&probe=5,1.6",
    viewport: { width: 390, height: 844 },
  });
  assert.match(await spoken(phone), /A slice: distances use all features/);
  await phone.click(phone.find("table", "Neighbours").getByRole("row").nth(2));
  const title = await phone.find("group", "Worked distance").locator("h2").boundingBox();
  assert.ok(title.y > 0 && title.y < 844 - 150, `the sum starts at ${title.y}`);
  assert.match(await spoken(phone), /Pick another to see its sum/);
  await phone.close();
});
