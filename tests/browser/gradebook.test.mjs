import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import { bruteTestScore, command, csvRows, lessonFile } from "../support/homework.mjs";
import { scratchFolder, serve } from "../support/host.mjs";
import { panelText } from "../support/lessons.mjs";
import { openPage } from "../support/page.mjs";
import { axeViolations } from "../support/page_audit.mjs";
import { downloadBy, reload } from "../support/sharing.mjs";

const markup = '<img src=x onerror="window.ran=1">';
const formula = "=HYPERLINK(1)";

/** What each kind of student does, and the marks and flags that this must come to. */
const kinds = [
  { score: ["right"], pick: "smoother", k: 1, essay: "Itself", marks: [2, 1, 3] },
  { score: ["0.111", "right"], pick: "rougher", k: 1, essay: markup, marks: [2, 0, 3] },
  { score: ["0.111", "0.222"], pick: "rougher", k: 40, essay: formula, marks: [0, 0, 0] },
  { score: ["right"], pick: "vanish", marks: [2, 0, 0] },
  {
    score: ["0.111", "0,111"],
    pick: "smoother",
    marks: [0, 1, 0],
    flags: "claim",
    alter: ({ progress }) => Object.assign(progress.steps[0], { done: true }),
  },
  {
    score: ["0.111", "0.222"],
    pick: "smoother",
    marks: [0, 1, 0],
    flags: "lesson",
    alter: ({ lesson }) => Object.assign(lesson.steps[0].challenge, { answer: "0.222", marks: 50 }),
  },
  {
    score: ["right"],
    pick: "smoother",
    marks: [2, 1, 0],
    flags: "locks",
    alter: ({ progress }) => Object.assign(progress.steps[0].scene, { lock: [], k: 1 }),
  },
  {
    // With one class, any k is perfect.
    score: ["right"],
    pick: "smoother",
    k: 40,
    marks: [2, 1, 0],
    flags: "points",
    alter: ({ table }) => table.columns[2].values.fill(table.columns[2].values[0]),
  },
  {
    score: ["right"],
    pick: "rougher",
    marks: [2, 0, 0],
    flags: "tries claim",
    alter: ({ progress: { steps } }) =>
      Object.assign(steps[1], { earlier: [{ choice: 0 }], choice: 1, tries: 2, done: true }),
  },
  { score: ["right"], pick: "smoother", k: 1, marks: [2, 1, 3] },
];
const names = Array.from({ length: 200 }, (_, i) => `Student ${String(i).padStart(3, "0")}`);
Object.assign(names, { 0: formula, 10: markup, 20: "Zoë 李, Jr." });
const students = names.map((name, i) => ({ name, ...kinds[i % kinds.length] }));

/**
 * Runs in the page. Each student opens the lesson's file, works the panel's own controls and hands
 * in. The mouse would take minutes over so many: homework.test.mjs uses it.
 */
async function playClass([lesson, plans]) {
  const { playground } = window;
  const find = (where, text) =>
    [...document.querySelectorAll(where)].find((it) => !it.hidden && it.textContent === text);
  const until = async (look) => {
    while (!look()) {
      const { port1, port2 } = new MessageChannel();
      await new Promise(
        (resolve) => Object.assign(port1, { onmessage: resolve }) && port2.postMessage(0),
      );
    }
    return look();
  };
  const press = async (text, where = "#lesson button") =>
    (await until(() => find(where, text))).click();
  const fill = (text) => {
    const box = document.querySelector("#lesson :is(input[type=text], textarea)");
    box.value = text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  };
  let report;
  playground.addEventListener("lesson", ({ detail }) => {
    report = detail;
  });
  const submit = async (label) => {
    const tries = () => report.results[report.step - 1].tries;
    const before = tries();
    await press(label);
    await until(() => tries() > before);
  };
  let blob;
  URL.createObjectURL = (made) => {
    blob = made;
    return "#";
  };
  HTMLAnchorElement.prototype.click = () => {};
  const handIns = [];
  for (const { name, score, pick, k, essay } of plans) {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([lesson], "lesson.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    await until(() => find("#lesson button", "Start"));
    fill(name);
    await press("Start");
    for (const typed of score) {
      fill(typed === "right" ? window.bruteTestScore() : typed);
      await submit("Check");
    }
    await press("Next");
    await press(pick, "#lesson label");
    await submit("Check");
    if (k) {
      await press("Next");
      playground.setState({ k });
      await submit("Check");
    }
    if (essay) {
      if (k !== 1) await submit("Check");
      await press(k === 1 ? "Next" : "Skip this step");
      fill(essay);
      await submit("Answer");
    }
    blob = undefined;
    await press("Hand in");
    await press("Download the hand-in", "dialog[open] button");
    handIns.push(await (await until(() => blob)).text());
    document.querySelector("dialog[open]").close();
    document.querySelector("[aria-label='Leave the lesson']").click();
  }
  return handIns;
}

async function pick(app, label, files) {
  const [chooser] = await Promise.all([
    app.page.waitForEvent("filechooser"),
    app.click("button", label),
  ]);
  await chooser.setFiles(files);
  await app.settled();
}

/** As the browser drops it from a file manager. */
async function dropFolder(app, folder) {
  const devtools = await app.page.context().newCDPSession(app.page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await devtools.send("Input.dispatchDragEvent", { type, x: 640, y: 400, data });
}

async function openGradebook(app, collect) {
  await app.action("Lessons");
  await app.click("button", "Gradebook");
  await pick(app, "Open your copy", lessonFile);
  await app.find("option", "lesson.json").waitFor({ state: "attached" });
  await collect();
  await app.find("heading", /hand-ins?$/).waitFor();
  await app.settled();
}

test("a class of 200 gets the marks that were worked out in advance", async (t) => {
  const folder = scratchFolder();

  // Without storage, so that no student goes on with the work of the one before. Nor are there
  // frames, which nobody would look at.
  const player = await openPage({ width: 700, height: 450, init: "delete window.indexedDB" });
  await player.page.evaluate(
    `window.bruteTestScore = ${bruteTestScore}; window.requestAnimationFrame = () => 0; 0`,
  );
  const plans = students.map(({ alter, ...plan }) => plan);
  const played = await player.page.evaluate(playClass, [readFileSync(lessonFile, "utf8"), plans]);
  await player.close();

  const files = { "damaged.knn.json": played[0].slice(0, 900), "notes.txt": "Submitted late" };
  for (const [i, text] of played.entries()) {
    const file = JSON.parse(text);
    students[i].alter?.(file);
    files[`Participant_${i}/hand-in.knn.json`] = JSON.stringify(file);
  }
  files["foreign.html"] =
    `<a href="x#${readFileSync(new URL("../fixtures/v1/handed_in.link", import.meta.url), "utf8").trim()}">`;
  const zip = join(folder, "all.zip");
  writeFileSync(
    zip,
    zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))),
  );

  const printed = command("mark", lessonFile, zip);
  await t.test("from the command, which names what it could not mark", () => {
    assert.equal(printed.status, 0, printed.stderr);
    const rows = csvRows(printed.stdout);
    assert.equal(rows.length, 200);
    for (const [i, { name, marks, essay, flags = "" }] of students.entries()) {
      const row = rows.find(({ file }) => file.includes(`Participant_${i}/`));
      const guarded = (text) => (text === formula ? `'${text}` : text);
      assert.deepEqual(
        [
          "name",
          "step 1",
          "step 2",
          "step 3",
          "step 4",
          "total",
          "out of",
          "flags",
          "step 4 answer",
        ].map((key) => row[key]),
        [
          guarded(name),
          ...marks,
          essay ? "" : 0,
          marks[0] + marks[1] + marks[2],
          10,
          flags,
          guarded(essay ?? ""),
        ].map(String),
      );
    }
    assert.match(
      printed.stderr,
      /^.*damaged\.knn\.json: .*cut short.*\n.*notes\.txt: It is not a hand-in\.\n.*foreign\.html: .*another lesson.*\n$/,
    );
  });

  await t.test("nobody shares a sample, and a friend's file is no use under another name", () => {
    assert.equal(new Set(played.map((text) => JSON.parse(text).dataSeed)).size, 200);
    const copies = join(folder, "copies", "deeper");
    mkdirSync(copies, { recursive: true });
    const scoreOf = (text) => JSON.parse(text).progress.steps[0].answer;
    const friend = played.find((text, i) => i % 10 === 9 && scoreOf(text) !== scoreOf(played[9]));
    const copy = JSON.parse(friend);
    copy.progress.name = names[9].toUpperCase();
    writeFileSync(join(copies, "copied.knn.json"), JSON.stringify(copy));
    writeFileSync(join(copies, "own.knn.json"), played[9]);
    const rows = csvRows(command("mark", lessonFile, join(folder, "copies")).stdout);
    assert.deepEqual(
      rows.map((row) => [row["step 1"], row.flags]),
      [
        ["0", "sample claim twice"],
        ["2", "twice"],
      ],
    );
  });

  const app = await openPage({ url: `${await serve()}/index.html` });
  await openGradebook(app, () => pick(app, "Choose files", zip));
  await t.test("on the page, with each step's share and commonest mistakes", async () => {
    const saved = await downloadBy(app, "Download CSV");
    assert.equal(saved.bytes.toString(), printed.stdout.replaceAll(`${folder}/`, ""));
    assert.equal((await app.rows("Marks")).length, 201);
    assert.deepEqual(
      (await app.rows("Steps")).slice(1, 3).map((row) => row.slice(1)),
      [
        ["70%", "0.111 (80 students)0.222 (40 students)"],
        ["60%", "rougher (60 students)vanish (20 students)"],
      ],
    );
    assert.equal((await app.rows("Steps"))[4][1], "60 to mark");
    assert.match(await app.page.locator("dialog[open]").innerText(), /3 files were not marked/);
    assert.equal(await app.page.locator("dialog img").count(), 0);
  });

  const markBox = () => app.find("textbox", "Mark of Student 001 for step 4");
  await t.test("a click opens the student's scene, and leads back", async () => {
    await app.click("button", "Student 002, step 3: 0");
    const { k, dataSeed } = await app.state();
    assert.deepEqual([k, dataSeed], [40, JSON.parse(played[2]).dataSeed]);
    assert.match(await panelText(app), /Student 002\s+Step 3 of 4/);
    await app.click("button", "Back to the gradebook");
    assert.equal(await markBox().count(), 1);
  });

  await t.test("a written answer is marked in place, and the mark outlasts a reload", async () => {
    await app.type("Mark of Student 001 for step 4", "5");
    assert.equal(await app.find("alert").innerText(), "The mark must be a number from 0 to 4.");
    await app.type("Mark of Student 001 for step 4", "2,5");
    await reload(app);
    mkdirSync(join(folder, "late", "one"), { recursive: true });
    writeFileSync(join(folder, "late", "one", "again.knn.json"), played[1]);
    await openGradebook(app, () => dropFolder(app, join(folder, "late")));
    assert.deepEqual(await axeViolations(app), []);
    const [row] = csvRows((await downloadBy(app, "Download CSV")).bytes.toString());
    assert.deepEqual([row["step 4"], row.total, row["to mark"]], ["2.5", "7.5", "0"]);
  });
  await app.close();

  await t.test(
    "more than 2,000 are refused, and so is an archive that unpacks past the limit",
    () => {
      const many = join(folder, "many.zip");
      const entries = Array.from({ length: 2001 }, (_, i) => [`${i}.json`, strToU8("{}")]);
      writeFileSync(many, zipSync(Object.fromEntries(entries)));
      assert.match(command("mark", lessonFile, many).stderr, /^At most 2,000 hand-ins/);
      const bomb = Buffer.from(zipSync({ "a.json": strToU8(played[0]) }, { level: 0 }));
      bomb.writeUInt32LE(200e6 + 1, bomb.lastIndexOf("PK\x01\x02", -1, "latin1") + 24);
      writeFileSync(many, bomb);
      assert.match(
        command("mark", lessonFile, many).stderr,
        /many\.zip: Unpacked, the file is past the limit/,
      );
    },
  );

  await t.test("damage anywhere in an archive costs only what it hits", () => {
    const archives = join(folder, "archives");
    mkdirSync(archives);
    const whole = zipSync({ "a.json": strToU8(played[3]), "b.json": strToU8(played[13]) });
    let state = 1;
    const random = (below) => {
      state = (state * 48271) % 2147483647;
      return state % below;
    };
    for (let i = 0; i < 150; i++) {
      const damaged = whole.slice(0, i % 10 === 0 ? random(whole.length) : undefined);
      // Half of the damage goes to the directory at the end, which is small.
      damaged[damaged.length - 1 - random(i % 2 ? 130 : damaged.length)] = random(256);
      writeFileSync(join(archives, `${i}.zip`), damaged);
    }
    writeFileSync(join(archives, "whole.zip"), whole);
    const { status, stdout, stderr } = command("mark", lessonFile, archives);
    assert.equal(status, 0, stderr);
    const rows = csvRows(stdout);
    assert.equal(rows.filter(({ file }) => file.includes("whole.zip")).length, 2);
    assert.ok(rows.length > 150 && rows.every(({ total }) => total <= 2));
    for (let i = 0; i < 150; i++) assert.ok((stdout + stderr).includes(`/${i}.zip`), `${i}.zip`);
  });
});

test("a page from a disk takes a folder that is chosen, and says why not one that is dropped", async () => {
  const folder = scratchFolder();
  copyFileSync(join(lessonFile, "..", "hand-in.knn.json"), join(folder, "ada.knn.json"));
  const app = await openPage();
  await openGradebook(app, async () => {
    await dropFolder(app, folder);
    await app.page.getByText("Press “Choose a folder”").waitFor();
    await pick(app, "Choose a folder", folder);
  });
  assert.deepEqual((await app.rows("Marks"))[1].slice(0, 2), ["Ada Lovelace", "5"]);
  await app.close();
});
