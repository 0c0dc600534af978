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
  const plot = app
    .find("application", /^(Plot|Drawing pad|ROC curve)$/)
    .or(app.find("img", "The new image"));
  const parts = [
    sheet.locator(".lesson-question"),
    ...(await sheet.locator(".lesson-readout:not(:empty)").all()),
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

test("on a phone, the figure of a goal follows its control in sight, however long the text", async () => {
  const app = await openPage({ ...screens[0], hash: "lesson=rare-class&lang=de" });
  await app.click(app.page.locator(".answers label").last());
  await goOn(app, "Prüfen");
  await goOn(app, "Weiter");
  const readout = app.page.getByText(/ist der Recall 0,\d+/);
  const before = await readout.innerText();
  await app.slide(/^Schwelle/, 0.1);
  assert.notEqual(await readout.innerText(), before);
  assert.ok(await isInSight(readout));
  await goOn(app, "Prüfen");
  await goOn(app, "Weiter");
  await goOn(app, "Prüfen");
  await goOn(app, "Prüfen");
  assert.ok(await isInSight(app.page.locator(".lesson-readout")));
  assert.ok(await isInSight(app.page.locator(".lesson-feedback strong")));
  await app.screenshot("goal-on-a-phone");
  await app.close();
});

test("in a frame of the height that Share gives, a lesson leaves the plot its room", async () => {
  const app = await openPage({ width: 884, height: 640, hash: "lesson=overfitting" });
  for (const width of [884, 700]) {
    await app.page.setViewportSize({ width, height: 640 });
    await app.settled();
    const plot = await app.box("application", "Plot");
    assert.ok(Math.min(plot.width, plot.height) > 250, `${plot.width} by ${plot.height}`);
  }
  await app.close();
});

test("on a phone the next step begins at its plot, though it has the same controls", async () => {
  const app = await openPage(screens[0]);
  const lesson = { version: 1, title: "Two", steps: [{ text: "One" }, { text: "Two" }] };
  await app.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "lesson.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, JSON.stringify(lesson));
  await app.find("button", "Next").waitFor();
  const plot = app.find("application", "Plot");
  await app.click("tab", "Scores");
  assert.equal(await isInSight(plot), false);
  await goOn(app, "Next");
  await app.page.waitForFunction(() => document.querySelector("[data-sticky]").scrollTop === 0);
  await app.settled();
  assert.ok(await isInSight(plot));
  await app.close();
});
