import assert from "node:assert/strict";
import { test } from "node:test";
import { accepts, feedback, goOn } from "../support/lessons.mjs";
import { openPage } from "../support/page.mjs";
import { dropFile } from "../support/sharing.mjs";

const conditions = [{ figure: "testScore", relation: "at-least", bound: 0.92 }];
const lesson = {
  version: 1,
  title: "Marks",
  steps: [
    { challenge: { kind: "number", text: "What is the test score?", answer: "{testScore}" } },
    {
      scene: { dataset: "two-class", testSize: 0.25, k: 1 },
      challenge: { kind: "goal", text: "Reach 0.92.", conditions, explanation: "Well found." },
    },
    { challenge: { kind: "open", text: "Why?" } },
  ],
};

test("feedback stays true of the scene and of the answer, and no step is a dead end", async () => {
  const app = await openPage({ width: 1100, height: 700 });
  await dropFile(app, "marks.json", JSON.stringify(lesson));
  await app.click("button", "Check");
  assert.match(await feedback(app), /without test points\. You may skip this step/);
  await app.click("button", "Skip this step");

  await accepts(app, { k: 11 });
  await app.type("Neighbours (k)", 1);
  assert.equal(await feedback(app), "Done. Well found.\nChecked on an earlier scene.");
  await app.type("Neighbours (k)", 11);
  assert.equal(await feedback(app), "Done. Well found.");
  await goOn(app);

  const box = app.find("region", "Lesson").getByRole("textbox");
  await box.fill("Because.");
  await app.click(app.page.locator(".sheet-footer .primary"));
  assert.equal((await feedback(app)).trim(), "Answered.");
  await box.fill("");
  await app.settled();
  assert.equal(await feedback(app), "");
  assert.equal(await app.find("button", "Finish").count(), 0);
  await app.close();
});
