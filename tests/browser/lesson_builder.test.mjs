import assert from "node:assert/strict";
import { test } from "node:test";
import { samples } from "../support/docs.mjs";
import { accepts, attempt, feedback, goOn, panelText, refuses } from "../support/lessons.mjs";
import { backupAt, myWork } from "../support/my_work.mjs";
import { openPage } from "../support/page.mjs";
import { csvOf, downloadBy, dropFile, reload } from "../support/sharing.mjs";

const size = { width: 1100, height: 700 };
const markup = `<img src=x onerror="window.ran=1"><script>window.ran=1</script><b>&amp;</b>`;
const fill = (app, name, text) => app.find("textbox", name).fill(text);

async function openBuilder(app) {
  await app.action("Lessons");
  await app.click("button", "Build a lesson from this scene");
}

async function buildTwoSteps(app) {
  await app.clickAt([5, 2]);
  await openBuilder(app);
  await fill(app, "Lesson title", `Title ${markup}`);
  await fill(app, "Prompt", `k is {k}. ${markup}`);
  await app.choose("The student has to", "Reach a goal");
  await fill(app, "Goal", "Make the training score perfect.");
  await app.choose("Condition 1", "Training score");
  await fill(app, "Value in condition 1", "1");
  await app.click("checkbox", "Lock Points");
  await app.click("checkbox", "Lock Metric");
  await app.click("checkbox", "Hide Weighting");

  await app.type("Neighbours (k)", 15);
  await app.click("button", "Add a step");
  await app.choose("The student has to", "Pick an answer");
  await fill(app, "Question", markup);
  await fill(app, "Choice 1", `No ${markup}`);
  await fill(app, "Feedback on choice 1", markup);
  await fill(app, "Choice 2", "Yes");
  await app.click("button", "Share or save");
  assert.match(
    await app.find("region", "Lesson builder").innerText(),
    /Step 2: No choice is marked as right/,
  );
  await app.click("checkbox", "Choice 2 is right");
}

async function linkFrom(app, label) {
  await app.click("button", label);
  return app.find("textbox", "Link").inputValue();
}

async function assertInert(app) {
  assert.equal(await app.page.locator("#lesson :is(img, script, b)").count(), 0);
  assert.equal(await app.page.evaluate(() => window.ran), undefined);
}

/** Every way of changing points or the metric that a student has. */
function tamperings(app, point, files) {
  const onPlot = async (...keys) => {
    await app.find("application").focus();
    await app.press(...keys);
  };
  const pickNext = async (name) => {
    await app.click("combobox", name);
    await app.press("ArrowDown", "Enter");
  };
  const ways = {
    keys: () => onPlot(..."n Enter ArrowLeft Enter n Delete Backspace Space 2 Enter".split(" ")),
    "undo and redo": () => onPlot("Control+z", "Control+z", "Control+Shift+z", "Control+y"),
    "the menu of data sets": () => pickNext("Data set"),
    "the menu of metrics": () => pickNext("Metric"),
    "the other task": () => app.click("radio", "Regress"),
    "every tool": async () => {
      const tools = await app.find("radio", /^(Add|Spray|Erase|Relabel|Probe|Pan)$/).all();
      assert.ok(tools.length > 0);
      for (const tool of tools) {
        await app.click(tool);
        await app.drag(point, [point[0] + 1, point[1] + 1]);
        await app.clickAt(point);
        await app.clickAt([7, 6]);
        await app.page.mouse.click(...(await app.toClient(point)), { button: "right" });
      }
    },
    "pasted cells": () =>
      app.page.evaluate((text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      }, csvOf(9)),
  };
  for (const [name, content] of Object.entries(files)) {
    ways[name] = async () => {
      await dropFile(app, name, content);
      assert.match(await app.notice(), /locked/);
    };
  }
  return Object.entries(ways);
}

test("a teacher builds a two-step exercise with locked points", async (t) => {
  const teacher = await openPage(size);
  await buildTwoSteps(teacher);
  const { data } = await teacher.state();

  await t.test("the preview is the student's view, and leads back to the builder", async () => {
    await teacher.click("button", "Preview");
    assert.ok((await panelText(teacher)).includes(`k is 5. ${markup}`));
    assert.deepEqual((await teacher.state()).lock, ["metric", "points"]);
    await teacher.click("button", "Edit");
    const { k, lock } = await teacher.state();
    assert.deepEqual([k, lock], [15, []]);
  });

  await t.test("the draft outlasts a reload", async () => {
    await reload(teacher);
    await teacher.action("Lessons");
    await teacher.click("button", /^Continue “Title/);
    await teacher.click("button", "Step 2");
    assert.equal(await teacher.find("textbox", "Choice 2").inputValue(), "Yes");
    await assertInert(teacher);
  });

  const url = await linkFrom(teacher, "Share or save");
  const saved = await downloadBy(teacher, /^Download (scene|lesson) file$/);
  await teacher.close();
  const student = await openPage({ url, ...size });

  await t.test("nothing that a student does changes what is locked", async () => {
    assert.equal(await student.find("combobox", "Weighting").count(), 0);
    await student.type("Neighbours (k)", 9);
    assert.equal((await student.state()).k, 9);
    const files = {
      "table.csv": csvOf(9),
      "scene.knn.json": JSON.stringify({ version: 1, dataset: "iris" }),
      "lesson.json": samples("docs/teaching.md", "json")[0],
    };
    for (const [name, tamper] of tamperings(student, data.X.at(-1), files)) {
      await tamper();
      await student.settled();
      const now = await student.state();
      assert.deepEqual(
        [now.data, now.metric, now.lock],
        [data, "euclidean", ["metric", "points"]],
        name,
      );
      assert.equal(await student.find("dialog").count(), 0, name);
    }
    await student.click("button", "Reset");
    assert.equal((await student.state()).k, 5);
  });

  await t.test("the student works through it, and the teacher opens the hand-in", async () => {
    await refuses(student, { k: 3 });
    assert.match(
      await feedback(student),
      /Training score is 0\.\d+, and it has to be at least 1\./,
    );
    await accepts(student, { k: 1 });
    await goOn(student);
    assert.equal(await attempt(student, `No ${markup}`), `Not quite. ${markup}`);
    await assertInert(student);
    await accepts(student, "Yes");
    await goOn(student);

    const marker = await openPage({ url: await linkFrom(student, "Hand in"), ...size });
    assert.match(
      await panelText(marker),
      /All done\s+Step 1\s+Solved in 2 tries\s+Training score: 1\.000/,
    );
    await marker.click("button", "Step 1");
    assert.equal((await marker.state()).k, 1);

    await marker.click("button", "Leave the lesson");
    await dropFile(marker, saved.name, saved.bytes);
    assert.match(await panelText(marker), /Step 1 of 2/);
    assert.deepEqual((await marker.state()).data, data);
    await marker.close();
  });
  await student.close();
});

test("steps can be moved and removed, and a written answer outlasts a reload", async () => {
  const app = await openPage(size);
  await openBuilder(app);
  await fill(app, "Lesson title", "Essay");
  await fill(app, "Prompt", "Spare");
  await app.click("button", "Add a step");
  await app.choose("The student has to", "Write an answer");
  await fill(app, "Question", "Why?");
  await app.type("Neighbours (k)", 2);
  await app.click("button", "Use this one");
  await app.click("button", "Move earlier");
  await app.click("button", "Step 2");
  assert.equal((await app.state()).k, 5);
  await app.click("button", "Remove step");
  await app.click("button", "Remove");

  await app.click("button", "Preview");
  assert.match(await panelText(app), /Step 1 of 1/);
  assert.equal((await app.state()).k, 2);
  await fill(app, "Why?", "Half a thought");
  await app.settled();
  await reload(app);
  assert.equal(await app.find("textbox", "Why?").inputValue(), "Half a thought");
  await app.close();
});

test("the guide's lesson file can be played, and a faulty one changes nothing", async () => {
  const [sample] = samples("docs/teaching.md", "json");
  const app = await openPage(size);
  const before = await app.state();
  await dropFile(app, "lesson.json", sample.replace('"k": 75', '"k": -1'));
  assert.match(await app.notice(), /Step 2: k must be/);
  assert.deepEqual(await app.state(), before);

  await dropFile(app, "lesson.json", sample);
  await refuses(app, { k: 3 });
  await accepts(app, { k: 11 });
  assert.equal(await feedback(app), "Done. That beats 0.800.");
  await goOn(app);
  await accepts(app, "Every point votes everywhere");
  await app.close();
});

test("a guess locks the probe, and the file with its answer is named as the teacher's", async () => {
  const app = await openPage(size);
  await openBuilder(app);
  await fill(app, "Lesson title", "Week 3");
  await app.choose("The student has to", "Guess the class at the probe");
  await fill(app, "Question", "Which?");
  await app.click("button", "Share or save");
  const students = await downloadBy(app, "Download scene file");
  assert.equal(students.name, "week-3.knn.json");
  await app.press("Escape");
  const place = (await myWork(app)).findIndex((entry) => entry.startsWith("Week 3"));
  assert.equal((await backupAt(app, place)).name, "week-3-teacher.knn.json");
  await app.close();

  const student = await openPage(size);
  await dropFile(student, students.name, students.bytes);
  assert.ok((await student.state()).lock.includes("probe"));
  await student.close();
});
