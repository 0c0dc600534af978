import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { bruteTestScore, command, csvRows, lessonFile } from "../support/homework.mjs";
import { addPoint, scratchFolder } from "../support/host.mjs";
import { attempt, feedback, panelText } from "../support/lessons.mjs";
import { openPage } from "../support/page.mjs";
import { axeViolations } from "../support/page_audit.mjs";
import { downloadBy, dropFile, reload } from "../support/sharing.mjs";

const size = { width: 1100, height: 700 };
const fill = (app, name, text) => app.find("textbox", name).fill(text);
const dialogText = (app) => app.page.locator("dialog[open]").innerText();

test("homework that is marked later goes from the builder to a mark", async (t) => {
  const teacher = await openPage({ hash: "dataset=moons&noise=0.4&testSize=0.3", ...size });
  await teacher.action("Lessons");
  await teacher.click("button", "Build a lesson from this scene");
  await fill(teacher, "Lesson title", "Week 3");
  await teacher.click(teacher.page.getByText("Homework", { exact: true }));
  await teacher.choose("Mark the answers", "Later");
  await teacher.click("checkbox", "Each student gets their own sample");
  await teacher.choose("The student has to", "Type a number");
  await fill(teacher, "Question", "Test score?");
  await fill(teacher, "Right answer", "{points}");
  await teacher.find("spinbutton", "Marks").fill("2.5");
  await teacher.choose("Tries", "2");

  await t.test("an answer that everybody shares is warned of", async () => {
    await teacher.click("button", "Share or save");
    assert.match(await dialogText(teacher), /Step 1: One answer is right for 40 of 40 samples/);
    await teacher.click("button", "Back to the lesson");
  });
  await fill(teacher, "Right answer", "{testScore}");
  await teacher.click("button", "Add a step");
  await teacher.choose("The student has to", "Write an answer");
  await fill(teacher, "Question", "Why?");

  await teacher.click("button", "Preview");
  await teacher.type("Preview as", "ada  lovelace");
  const previewed = (await teacher.state()).data;
  await teacher.click("button", "Edit");
  assert.notDeepEqual((await teacher.state()).data, previewed);

  await teacher.click("button", "Share or save");
  assert.equal(await teacher.find("textbox", "Link").count(), 0);
  const own = await downloadBy(teacher, "Download my copy");
  const url = await teacher.find("textbox", "Link").inputValue();
  const copy = await downloadBy(teacher, "Download scene file");
  const oneFile = await downloadBy(teacher, "Download as one HTML file");
  const packaged = unzipSync((await downloadBy(teacher, "Download SCORM package")).bytes);
  assert.deepEqual(Object.keys(packaged), ["imsmanifest.xml", "index.html"]);
  assert.match(own.bytes.toString(), /\{testScore\}/);
  assert.doesNotMatch(copy.bytes.toString(), /testScore/);
  await teacher.close();

  await t.test("whoever leaves the exercise in its own file has a way back", async () => {
    const path = join(scratchFolder(), oneFile.name);
    writeFileSync(path, oneFile.bytes);
    const app = await openPage({ url: pathToFileURL(path).href, ...size });
    await app.action("Lessons");
    await app.click("button", "The vote");
    await attempt(app, "lemon");
    await reload(app);
    assert.match(await panelText(app), /The vote/);
    await app.click("button", "Leave the lesson");
    await addPoint(app);
    const { data } = await app.state();
    await reload(app);
    assert.deepEqual((await app.state()).data, data);
    await app.click("button", "Back to the exercise");
    await app.type("Your name", "Ada Lovelace");
    await app.type("Test score?", "0.1");
    await reload(app);
    assert.equal(await app.find("textbox", "Test score?").inputValue(), "0.1");
    assert.equal(await app.find("button", "Back to the exercise").count(), 0);
    await app.close();
  });

  const student = await openPage({ url, ...size });
  await t.test("the student gets the sample of the preview, and may change an answer", async () => {
    await student.click("button", "Start");
    assert.equal(await feedback(student), "Type your name first.");
    await student.type("Your name", "Ada Lovelace");
    assert.deepEqual((await student.state()).data, previewed);
    await student.type("Test score?", "0.1");
    assert.equal((await feedback(student)).trim(), "Saved, to be marked later.");
    assert.match(await panelText(student), /Marks available: 2\.5 · 1 try left/);
    await reload(student);
    await student.type("Test score?", await student.page.evaluate(bruteTestScore));
    assert.equal(await student.find("textbox", "Test score?").isEditable(), false);
  });

  await student.click("button", "Hand in");
  assert.match(
    await dialogText(student),
    /1 step has no answer yet\.\s+Step 1\s+Answered\s+[\d.]+\s+Step 2\s+Not answered/,
  );
  assert.deepEqual(await axeViolations(student), []);
  const handed = await downloadBy(student, "Download the hand-in");
  assert.equal(handed.name, "ada-lovelace-week-3.knn.json");
  assert.equal(JSON.parse(handed.bytes).progress.steps[0].earlier[0].answer, "0.1");
  assert.doesNotMatch(handed.bytes.toString(), /testScore/);
  const link = { name: "link.txt", bytes: await student.find("textbox", "Link").inputValue() };
  await student.close();

  await t.test("only the teacher's copy marks it, as a file or as a link", () => {
    const folder = scratchFolder();
    const path = ({ name, bytes }) => {
      writeFileSync(join(folder, name), bytes);
      return join(folder, name);
    };
    const rows = csvRows(command("mark", path(own), path(handed), path(link)).stdout);
    const expected = ["Ada Lovelace", "2.5", "3.5", "twice"];
    assert.deepEqual(
      rows.map((row) => [row.name, row.total, row["out of"], row.flags]),
      [expected, expected],
    );
    for (const students of [copy, { name: "page.html", bytes: packaged["index.html"] }]) {
      const refused = command("mark", path(students), path(handed));
      assert.deepEqual([refused.status, refused.stdout], [1, ""]);
      assert.match(refused.stderr, /students' copy, which holds no answers/);
    }
  });
});

test("Hand in points out a goal whose scene has changed since it was saved", async () => {
  const { steps, ...lesson } = JSON.parse(readFileSync(lessonFile));
  const later = { ...lesson, marking: "later", ownSamples: false, steps: steps.slice(2) };
  const app = await openPage(size);
  await dropFile(app, "lesson.json", Buffer.from(JSON.stringify(later)));
  await app.click("button", "Answer");
  await app.click("button", "Hand in");
  assert.doesNotMatch(await dialogText(app), /has changed/);
  await app.press("Escape");
  await app.type("Neighbours (k)", 1);
  await app.click("button", "Keep the saved answer");
  await app.click("button", "Hand in");
  assert.match(await dialogText(app), /Step 1\s+Answered.*The scene has changed since\.\s+Step 2/s);
  await app.screenshot("hand-in-changed");
  await app.close();
});
