// Seeded use of several tabs. KNN_STEPS and KNN_SEED give a longer or other run.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertTrueOfScene } from "../support/fresh.mjs";
import { serve } from "../support/host.mjs";
import { backupAt, buttonOf, myWork } from "../support/my_work.mjs";
import { newContext, openPage } from "../support/page.mjs";
import { pickTool } from "../support/plot.mjs";
import { seededNumbers } from "../support/rows.mjs";
import { csvOf, dropFile, reload } from "../support/sharing.mjs";

const steps = Number(process.env.KNN_STEPS ?? 40);
const url = `${await serve()}/index.html`;
const essay = JSON.stringify({
  version: 1,
  title: "Essay",
  steps: [{ scene: { size: 20 }, challenge: { kind: "open", text: "Why?" } }],
});

test("after each random step, all that was made is in My work and every figure is true", async () => {
  const next = seededNumbers(Number(process.env.KNN_SEED ?? 1));
  const any = (items) => items[Math.floor(next() * items.length)];
  const context = await newContext({ width: 1200, height: 700 });
  const open = () => openPage({ url, context });
  const tabs = [await open(), await open()];
  // A tab that never changes anything, and so sees only what was stored.
  const witness = await open();
  /** Text that is found only in that drawn point, imported table or answer. */
  const made = [];
  const inLesson = async (app) => (await app.find("region", "Lesson").count()) > 0;
  const outside = (action) => async (app) => {
    if (await inLesson(app)) await app.click("button", "Leave the lesson");
    await action(app);
  };

  const actions = {
    draw: outside(async (app) => {
      await pickTool(app, "Add");
      const { view, data } = await app.state();
      const along = (low, high) => low + (high - low) * (0.1 + 0.8 * next());
      await app.clickAt([along(view.xMin, view.xMax), view.yMax - (view.yMax - view.yMin) * 0.2]);
      const { table } = await app.state();
      const { values } = table.columns[table.axes[0]];
      if (values.length > data.y.length) made.push(String(values.at(-1)));
    }),
    import: outside(async (app) => {
      made.push(`mark${made.length}x`);
      await dropFile(app, "table.csv", csvOf(12).replace("width", made.at(-1)));
    }),
    dataset: outside((app) => app.setState({ dataset: any(["iris", "moons", "sine", "custom"]) })),
    task: outside((app) => app.click("radio", any(["Classify", "Regress"]))),
    k: (app) => app.setState({ k: any([1, 3, 7]), tab: any(["why", "scores", "choose-k"]) }),
    async answer(app) {
      await dropFile(app, "essay.json", essay);
      const box = app.find("textbox", "Why?");
      made.push(`answer${made.length}x`);
      await box.fill(`${await box.inputValue()} ${made.at(-1)}`);
      await app.settled();
    },
    reload,
    async "new tab"(app) {
      await app.close();
      tabs[tabs.indexOf(app)] = await open();
    },
    async "open from My work"(app) {
      const open = buttonOf(app, Math.floor(next() * (await myWork(app)).length), "Open");
      await ((await open.count()) > 0 ? app.click(open) : app.press("Escape"));
    },
  };

  /** Each document's backup. The newest is fetched again at each step, and all at the last. */
  const found = new Map();
  async function assertAllInMyWork(step) {
    await myWork(witness);
    const items = await witness.find("listitem").all();
    const ids = await Promise.all(items.map((item) => item.getAttribute("data-id")));
    const missing = () => made.filter((mark) => !ids.some((id) => found.get(id)?.includes(mark)));
    if (step === steps - 1) found.clear();
    found.delete(ids[0]);
    for (let position = 0; position < ids.length && missing().length > 0; position++) {
      found.set(ids[position], String((await backupAt(witness, position)).bytes));
    }
    assert.deepEqual(missing(), [], `after step ${step}`);
    await witness.press("Escape");
  }

  for (let step = 0; step < steps; step++) {
    const position = Math.floor(next() * tabs.length);
    await actions[any(["draw", ...Object.keys(actions)])](tabs[position]);
    await tabs[position].page.mouse.move(0, 0);
    await assertAllInMyWork(step);
    await assertTrueOfScene(tabs[position]);
  }
  assert.ok(made.length > steps / 8);
  await context.close();
});
