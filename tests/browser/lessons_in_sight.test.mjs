// On a small screen, a step can be read and done without scrolling.
import assert from "node:assert/strict";
import { test } from "node:test";
import { accepts, needs, solutions } from "../support/lessons.mjs";
import { openPage } from "../support/page.mjs";
import { isInSight } from "../support/page_audit.mjs";

/** A plot that is smaller either way shows too little to answer from. */
const leastPlot = 100;

async function unseenParts(app, lesson, step) {
  const sheet = app.find("region", "Lesson");
  const move = solutions[lesson][step].right;
  const answers = await sheet.locator(".answers label, input[type=text], textarea").all();
  assert.equal(answers.length > 0, typeof move === "string");
  const plot = app.find("application", /^(Plot|Drawing pad|ROC curve)$/).or(app.find("img", "The new image"));
  const parts = [
    sheet.locator(".lesson-question"),
    ...answers,
    app.find("button", "Check"),
    plot,
    ...needs(app, lesson, step),
  ];
  const seen = await Promise.all(parts.map(isInSight));
  const unseen = parts.filter((_, i) => !seen[i]).map((part) => `${part} is out of sight`);
  const { width, height } = await plot.boundingBox();
  if (Math.min(width, height) < leastPlot) unseen.push(`the plot is ${width} by ${height}`);
  return unseen;
}

/** By key, since a second tap this soon after Check counts as a double tap. */
async function goOn(app, name) {
  await app.find("button", name).press("Enter");
  await app.settled();
}

const screens = [
  { width: 390, height: 844, touch: true },
  { width: 700, height: 450 },
];

for (const screen of screens) {
  test(`at ${screen.width} x ${screen.height}, every step has its question, answers and control in sight`, async () => {
    const app = await openPage({ ...screen, hash: `lesson=${Object.keys(solutions)[0]}` });
    const faults = [];
    for (const [lesson, steps] of Object.entries(solutions)) {
      for (const [step, { right }] of steps.entries()) {
        for (const fault of await unseenParts(app, lesson, step))
          faults.push(`${lesson}, step ${step + 1}: ${fault}`);
        await accepts(app, right);
        await goOn(app, /^(Next|Finish)$/);
      }
      await goOn(app, /^(Next lesson|Close)$/);
    }
    await app.close();
    assert.deepEqual(faults, []);
  });

  test(`at ${screen.width} x ${screen.height}, text that is cut off is one tap away`, async () => {
    const app = await openPage({ ...screen, hash: "lesson=vote" });
    const text = app.page.locator(".lesson-text").first();
    assert.equal(await isInSight(text), false);
    await app.click("button", "Show text");
    assert.ok(await isInSight(text));
    await app.click("button", "Hide text");
    assert.deepEqual(await unseenParts(app, "vote", 0), []);
    await app.close();
  });
}
