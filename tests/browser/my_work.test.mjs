// Work as documents: nothing that was made goes missing, and nothing leaves unasked.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { addPoint, openHost, serve } from "../support/host.mjs";
import { accepts, attempt, goOn, panelText } from "../support/lessons.mjs";
import { backupAt, buttonOf, myWork, openDocument } from "../support/my_work.mjs";
import { newContext, openPage } from "../support/page.mjs";
import { csvOf, downloadBy, dropFile, goToLink, reload } from "../support/sharing.mjs";

const fixture = (name) => readFileSync(new URL(`../fixtures/v1/${name}`, import.meta.url), "utf8");
const lesson = fixture("lesson.knn.json");
const files = { "/lesson.json": lesson, "/empty.html": "<!doctype html>" };
const site = await serve({ files });
const url = `${site}/index.html`;
const people = [
  "name,email,height,weight,team",
  ...Array.from(
    { length: 12 },
    (_, i) =>
      `Pupil ${i},p${i}@school.test,${150.5 + (i % 5)},${40.5 + (i % 7)},${i % 2 ? "red" : "blue"}`,
  ),
].join("\n");
const rows = async (app) => (await app.state()).data.y.length;

test("drawings and imports stay, to open, rename, download and delete", async () => {
  const app = await openPage({ url });
  await app.choose("Data set", /^Moons/);
  assert.deepEqual(await myWork(app), []);
  await app.press("Escape");
  await addPoint(app);
  await dropFile(app, "table.csv", csvOf(30));
  await dropFile(app, "table.csv", csvOf(40));
  await app.choose("Data set", /^Iris/);
  await reload(app);
  assert.equal((await app.state()).dataset, "iris");
  assert.deepEqual(await myWork(app), ["table, 40 rows", "table, 30 rows", "Moons, 91 rows"]);

  await app.click(buttonOf(app, 1, "Rename"));
  await app.page.keyboard.insertText("<b>Week 1</b>");
  await app.press("Enter");
  await app.screenshot("my-work");
  const backup = await backupAt(app, 0);
  await app.click(buttonOf(app, 0, "Delete"));
  await app.click("button", "Delete");
  await openDocument(app, "<b>Week 1</b>, 30 rows");
  await app.setState({ k: 2 });
  await reload(app);
  assert.equal(await rows(app), 30);
  await dropFile(app, backup.name, backup.bytes);
  assert.deepEqual(await myWork(app), [
    "table, 40 rows",
    "<b>Week 1</b>, 30 rows",
    "Moons, 91 rows",
  ]);
  await app.close();
});

test("the next person is told whose work this is, can start afresh, and can forget it all", async () => {
  const context = await newContext();
  const first = await openPage({ url, context });
  await dropFile(first, "marks.csv", people);
  const next = await openPage({ url, context });
  assert.match(await next.notice(), /^Continuing “marks”/);
  await next.screenshot("continuing");
  await next.click("button", "Start afresh");
  await reload(next);
  assert.deepEqual([await rows(next), await next.notice()], [90, ""]);

  assert.deepEqual(await myWork(next), ["marks, 12 rows"]);
  await next.click("button", "Forget everything on this device");
  const restarts = [first, next].map(({ page }) => page.waitForEvent("load"));
  await next.find("button", "Forget everything").click();
  await Promise.all(restarts);
  for (const app of [first, next]) {
    await app.started();
    assert.deepEqual([await rows(app), await myWork(app)], [90, []]);
  }
  await context.close();
});

test("imported rows reach neither the address nor, unless ticked, a shared copy", async () => {
  const app = await openPage({ url });
  await dropFile(app, "marks.csv", people);
  await app.page.waitForURL(/#saved=[\w.-]+$/);
  const columnsInLink = async () => {
    const reader = await openPage({ url: await app.find("textbox", "Link").inputValue() });
    const { table } = await reader.state();
    await reader.close();
    return table.columns.map(({ name }) => name);
  };
  await app.action("Share");
  await app.screenshot("share-columns");
  assert.deepEqual(await columnsInLink(), ["height", "weight", "team"]);
  assert.doesNotMatch(String((await downloadBy(app, "Download scene file")).bytes), /Pupil|school/);
  await app.click("checkbox", "name");
  assert.deepEqual(await columnsInLink(), ["name", "height", "weight", "team"]);
  await app.press("Escape");

  await app.click("radio", "Regress");
  await app.page.waitForURL(/dataset=sine/);
  await app.action("Share");
  assert.doesNotMatch(String((await downloadBy(app, "Download scene file")).bytes), /height|marks/);
  await app.press("Escape");
  await myWork(app);
  assert.match(String((await backupAt(app, 0)).bytes), /p11@school\.test/);
  await app.close();
});

test("a lesson that is left goes on from the menu; its answers stay out of the address", async () => {
  const app = await openPage({ url });
  await dropFile(app, "lesson.json", lesson);
  await accepts(app, "apple");
  await goOn(app);
  await app.page.waitForURL(/packed=/);
  await app.find("textbox", "Why is there only one region?").fill("Private thought");
  await app.page.waitForTimeout(900);
  const reader = await openPage({ url: app.page.url() });
  assert.match(await panelText(reader), /Step 1 of 2/);
  await reader.action("Lessons");
  assert.equal(await reader.find("heading", "For teachers").count(), 0);
  await reader.press("Escape");
  await goToLink(reader, `${app.page.url().split("#")[1]}&lock=`);
  assert.deepEqual((await reader.state()).lock, ["points"]);
  await reader.close();

  for (const visit of ["first", "second"]) {
    await app.action("Lessons");
    await app.click("button", "The vote");
    if (visit === "first") await attempt(app, "apple");
    else assert.match(await app.notice(), /^Continuing “The vote”/);
    assert.equal(
      await app.find("region", "Lesson").getByRole("radio", { checked: true }).count(),
      1,
    );
    await app.click("button", "Leave the lesson");
  }
  await openDocument(app, "Three fruit, 3 rows");
  assert.equal(await app.find("textbox", /^Why is there/).inputValue(), "Private thought");
  await app.close();
});

test("a reload keeps a drawing in its document, and the teacher in the builder", async () => {
  const app = await openPage({ url });
  await addPoint(app);
  await app.page.waitForURL(/packed=/);
  await reload(app);
  await addPoint(app, 0.9);
  await app.action("Lessons");
  await app.click("button", "Build a lesson from this scene");
  assert.equal(await app.notice(), "");
  await app.find("textbox", "Lesson title").fill("Mine");
  await app.find("textbox", "Prompt").fill("Look.");
  await reload(app);
  assert.equal(await app.find("textbox", "Prompt").inputValue(), "Look.");
  await app.click("button", "Preview");
  await app.page.waitForURL(/#version=2&packed=/);
  await reload(app);
  await app.click("button", "Edit");
  await app.click("button", "Close the builder");
  await reload(app);
  assert.equal(await app.find("region", "Lesson builder").count(), 0);
  assert.deepEqual((await myWork(app)).sort(), ["Blobs, 92 rows", "Mine, 92 rows"]);
  await app.close();
});

test("answers leave only by Hand in or a tick, and a hand-in is named as one", async () => {
  const app = await openPage({ url });
  await dropFile(app, "lesson.json", lesson);
  await accepts(app, "apple");
  const readersView = async () => {
    const reader = await openPage({ url: await app.find("textbox", "Link").inputValue() });
    const text = await panelText(reader);
    await reader.close();
    return text;
  };
  await app.action("Share");
  assert.doesNotMatch(await readersView(), /Hand-in|Right\./);
  await app.click("checkbox", "Include my answers and scenes");
  assert.match(await readersView(), /^Hand-in: Three fruit.*Right\./s);
  await app.press("Escape");
  await app.click("button", "Hand in");
  assert.match(await readersView(), /^Hand-in: Three fruit.*Right\./s);
  await app.close();
});

test("an embedded exercise keeps its answers as the host changes, and cannot be closed for good", async () => {
  const script = '<!doctype html><script src="/embed.js"></script>';
  const element = (more = "") => `<knn-playground lesson="/lesson.json" ${more}></knn-playground>`;
  const at = (revision) => `/pluginfile.php/5/mod_resource/content/${revision}/week.html`;
  files[at(1)] = script + element();
  files[`${at(2)}?embed=1.html`] =
    `${script}<knn-playground height="200"></knn-playground>${element('theme="dark"')}`;
  const context = await newContext({ height: 1000 });
  const before = await openHost(site + at(1), { context });
  const app = await before.frame();
  await accepts(app, "apple");
  await app.click("button", "Leave the lesson");
  await app.click("button", "Back to the exercise");
  assert.match(await panelText(app), /Right\./);
  await app.click("button", "Leave the lesson");
  await before.page.reload();
  assert.match(await panelText(await before.frame()), /Right\./);
  await before.close();

  const corrected = JSON.parse(lesson);
  for (const choice of corrected.steps[0].challenge.choices) choice.right = !choice.right;
  files["/lesson.json"] = JSON.stringify(corrected);
  const after = await openHost(`${site}${at(2)}?embed=1.html`, { context });
  await Promise.all([0, 1].map((position) => after.call(position, "settled")));
  const [{ answer, done }] = (await after.call(1, "getProgress")).results;
  assert.deepEqual(
    [answer, done, (await after.call(1, "getState")).theme],
    ["apple", false, "dark"],
  );
  files["/lesson.json"] = lesson;
  await after.close();
  await context.close();
});

test("a lesson in a frame that cannot store says so before the first answer", async () => {
  files["/sandbox.html"] =
    '<!doctype html><iframe sandbox="allow-scripts" src="/index.html#lesson=vote" width="1100" height="700"></iframe>';
  const host = await openHost(`${site}/sandbox.html`);
  const app = await host.frame();
  assert.match(await app.notice(), /^Not saved/);
  await app.click("button", "Save as a file");
  assert.equal(await app.find("button", "Download the hand-in").count(), 1);
  assert.equal(await app.find("textbox", "Link").count(), 1);
  await host.close();
});

/** Runs in the page. Parts are in base64. */
function fillStorage(entries) {
  const request = indexedDB.open("knn-playground");
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("work");
    for (const [key, value] of entries) {
      store.put(key[0] === "part" ? Uint8Array.fromBase64(value) : value, key);
    }
  };
  return new Promise((resolve) => request.addEventListener("success", () => resolve()));
}

test("all that format version 1 stored opens, also what that page hid", async () => {
  const context = await newContext({ height: 1100 });
  files["/course.html"] = `<!doctype html><script src="/embed.js"></script>
    <knn-playground lesson="lesson.json" height="500"></knn-playground>
    <iframe src="/index.html#save=week-3&dataset=moons" width="900" height="500"></iframe>`;
  const host = await openHost(`${site}/empty.html`, { context });
  await host.page.evaluate(
    fillStorage,
    JSON.parse(fixture("storage.json").replaceAll("ORIGIN", site)),
  );

  const app = await openPage({ url, context });
  assert.equal((await app.state()).otherTask.table.name, "other task");
  assert.deepEqual(await myWork(app), [
    ...["Sine, 10 rows", "The vote, 14 rows", "Pasted cells, 7 rows", "Pasted cells, 5 rows"],
    ...["Moons, 91 rows", "Three fruit, 3 rows", "Half written"],
  ]);
  await openDocument(app, "Pasted cells, 5 rows");
  assert.equal(await rows(app), 5);
  await openDocument(app, "The vote, 14 rows");
  assert.equal(
    await app.find("region", "Lesson").getByRole("radio", { name: "apple" }).isChecked(),
    true,
  );
  await app.click("button", "Leave the lesson");
  await openDocument(app, "set aside, 9 rows");
  await openDocument(app, "Half written");
  assert.equal(await app.find("textbox", "Prompt").inputValue(), "Look at the curve.");

  await host.page.goto(`${site}/course.html`);
  assert.equal((await host.call(0, "getProgress")).results[0].answer, "apple");
  assert.equal(await rows(await host.frame(0)), 91);
  await context.close();
});
