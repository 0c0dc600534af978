import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { allCatalogues } from "../../tools/languages.mjs";
import { lessonFile } from "../support/homework.mjs";
import { openHost, serve } from "../support/host.mjs";
import { feedback } from "../support/lessons.mjs";
import { newContext, openPage } from "../support/page.mjs";
import { downloadBy, dropFile, goToLink, reload } from "../support/sharing.mjs";

const catalogues = allCatalogues();

/** A text with no slots, as the language's file has it. */
const wording = (code) => (english) =>
  code === "en"
    ? english
    : catalogues.find((it) => it.code === code).entries.find(({ msgid }) => msgid === english)
        .msgstr[0];
const de = wording("de");
const languageOf = (app) => app.page.evaluate(() => document.documentElement.lang);

test("the page follows the browser, and each language can be asked for", async () => {
  const app = await openPage({ locale: "de-AT" });
  const { lang, ...scene } = await app.state();
  assert.equal(lang, "de");
  for (const code of ["es", "fr", "zh", "de", "en"]) {
    await app.setState({ lang: code });
    assert.equal(await languageOf(app), code);
    assert.equal(await app.page.title(), wording(code)("k-NN Playground"));
    assert.equal(await app.find("region", wording(code)("Stage")).count(), 1);
    assert.deepEqual(await app.state(), { ...scene, lang: code });
  }
  await app.setState({ lang: "de" });
  await assert.rejects(app.setState({ lang: "tlh", k: 9 }), /lang must be en, de, es, fr, zh, not/);
  await assert.rejects(app.setState({ lang: "fr", k: 0.5 }), /k must be a whole number.*not 0\.5/);
  assert.deepEqual(await app.state(), { ...scene, lang: "de" });
  await app.close();
});

test("the menu's choice is remembered, and a link's lasts for its tab", async () => {
  const context = await newContext({ locale: "pt-BR" });
  const app = await openPage({ context, hash: "lang=fr&k=7" });
  assert.equal(await app.notice(), "");
  await app.click("button", wording("fr")("Help"));
  await app.choose(wording("fr")("Language"), "Deutsch");
  const caveat = de("A model made the translations. No native speaker has reviewed them.");
  assert.ok((await app.page.locator("dialog[open]").innerText()).includes(caveat));
  await reload(app);
  assert.equal(await languageOf(app), "de");

  await goToLink(app, "lang=es");
  assert.equal(await languageOf(app), "es");
  assert.equal((await app.state()).k, 7);
  await reload(app);
  assert.equal(await languageOf(app), "es");
  await app.close();

  const next = await openPage({ context, hash: "lang=tlh" });
  assert.equal(await languageOf(next), "de");
  assert.match(await next.notice(), /"tlh"/);
  await context.close();
});

test("numbers are shown and typed as in German", async () => {
  const app = await openPage({ hash: "lang=de&dataset=iris&metric=minkowski&p=1.5&tab=data" });
  const [p] = await app
    .find("spinbutton")
    .evaluateAll((all) =>
      all.filter(({ value }) => value === "1,5").map(({ ariaLabel }) => ariaLabel),
    );
  await app.type(p, "1,250");
  assert.equal((await app.state()).p, 1.25);
  await app.type(de("Neighbours (k)"), "1.000");
  assert.equal((await app.state()).k, 1000);

  await app.setState({ stage: "table", k: 5 });
  const cell = app.find("region", de("Stage")).getByText("5,1", { exact: true }).first();
  const { x, y } = await app.box(cell);
  await app.page.mouse.dblclick(x + 8, y + 8);
  await app.page.locator("[data-editor]").fill("5,125");
  await app.press("Enter");
  assert.equal(await app.find("region", de("Stage")).getByText("5,125").count(), 1);
  await app.close();
});

test("a lesson changes language with its feedback, and keeps what is typed", async () => {
  const app = await openPage({ hash: "lesson=vote" });
  await app.click("radio", "apple");
  await app.click("button", "Check");
  const [, hint] = /^Not quite\. (.*)/.exec(await feedback(app));
  await app.click("radio", "lemon");
  await app.setState({ lang: "de" });
  assert.equal(await feedback(app), `${de("Not quite.")} ${de(hint)}`);
  await app.click("button", de("Check"));
  assert.ok((await feedback(app)).startsWith(de("Right.")));
  await app.close();
});

test("a goal that was met in English is summed up in German", async () => {
  const app = await openPage();
  const conditions = [{ figure: "trainingScore", relation: "at-least", bound: 1 }];
  const steps = [
    { scene: { dataset: "moons", k: 1 }, challenge: { kind: "goal", text: "Go", conditions } },
  ];
  await dropFile(app, "lesson.json", JSON.stringify({ version: 2, title: "Mine", steps }));
  await app.click("button", "Check");
  await app.click("button", "Finish");
  const answer = () => app.page.locator(".lesson-results .lesson-text").innerText();
  const [, label] = /^(.*): 1\.000$/.exec(await answer());
  await app.setState({ lang: "de" });
  assert.equal(await answer(), `${de(label)}: 1,000`);
  await app.close();
});

test("the builder keeps its step, and stores a German number for any language", async () => {
  const app = await openPage();
  await app.action("Lessons");
  await app.click("button", "Build a lesson from this scene");
  await app.click("button", "Add a step");
  await app.choose("The student has to", "Type a number");
  await app.setState({ lang: "de" });
  await app.find("textbox", de("Right answer")).fill("3,142");
  await app.setState({ lang: "en" });
  assert.equal(await app.find("textbox", "Right answer").inputValue(), "3.142");
  await app.close();
});

/** Does the same work in one language, and gives all that comes out of it. */
async function outputsIn(code) {
  const word = wording(code);
  const app = await openPage({ locale: code });
  const saved = async (label) => (await downloadBy(app, word(label))).bytes.toString();
  const X = Array.from({ length: 2200 }, (_, row) => [(row % 97) / 8, ((row * 31) % 89) / 7]);
  await app.setState({
    data: { X, y: X.map(([a, b]) => (a > b ? "p" : "q")) },
    ...{ metric: "minkowski", p: 1.5, testSize: 0.05, compare: "linear", stage: "roc" },
  });
  const outputs = { state: { ...(await app.state()), lang: "" } };
  await app.action(word("Share"));
  outputs.points = await saved("Save CSV");
  outputs.scene = await saved("Download scene file");
  await app.click("button", word("Copy as Python"));
  outputs.script = await saved("Download");
  await app.press("Escape");
  await app.setState({ dataset: "moons", noise: 0.125 });
  outputs.link = await app.page.evaluate(() => playground.toLink());

  await dropFile(app, "lesson.json", readFileSync(lessonFile));
  await app.type(word("Your name"), "Ada");
  await app.type("Test score?", "0,125");
  for (const step of ["number", "choice"]) {
    if (step === "number") await app.type("Test score?", "0,25");
    else {
      await app.click("radio", "smoother");
      await app.click("button", word("Check"));
    }
    await app.click("button", word("Next"));
  }
  await app.click("button", word("Check"));
  await app.click("button", word("Hand in"));
  const handIn = await downloadBy(app, app.page.locator("dialog[open] .primary"));
  outputs.handIn = handIn.bytes.toString();
  await app.press("Escape");

  await goToLink(app, "lesson=ties");
  await app.click("radio", word("Both have the same number"));
  const reported = app.page.evaluate(
    () =>
      new Promise((hear) =>
        playground.addEventListener(
          "lesson",
          ({ detail }) => detail?.results[0].done && hear(detail),
        ),
      ),
  );
  await app.click("button", word("Check"));
  outputs.progress = await reported;

  await app.click("button", word("Leave the lesson"));
  await app.action(word("Lessons"));
  await app.click("button", word("Gradebook"));
  for (const [label, name, buffer] of [
    ["Open your copy", "lesson.json", readFileSync(lessonFile)],
    ["Choose files", "ada.json", handIn.bytes],
  ]) {
    const chooser = app.page.waitForEvent("filechooser");
    await app.click("button", word(label));
    await (await chooser).setFiles({ name, buffer, mimeType: "application/json" });
    await app.settled();
  }
  await app.page.locator(".book-total").first().waitFor();
  outputs.marks = await saved("Download CSV");
  await app.close();
  return outputs;
}

test("links, files, exports, hand-ins and marks are the same in English and in German", async () => {
  const english = await outputsIn("en");
  assert.match(english.script, /# Leave-one-out is left out\. .* 2,090 models/);
  assert.match(english.marks, /Ada,.*trainingScore=0\.\d+/);
  assert.deepEqual(await outputsIn("de"), english);
});

test("the element's lang is followed at once, and one that the page lacks is no error", async () => {
  const html = `<script src="embed.js"></script><knn-playground lang="pt" k="3" loading="eager"></knn-playground>`;
  const host = await openHost(`${await serve({ files: { "/host.html": html } })}/host.html`);
  const app = await host.frame();
  assert.equal(await app.notice(), "");
  await host.call(0, "setState", { k: 8 });
  await host.page.locator("knn-playground").evaluate((it) => it.setAttribute("lang", "zh-CN"));
  await host.call(0, "settled");
  const { lang, k } = await host.call(0, "getState");
  assert.deepEqual({ lang, k }, { lang: "zh", k: 8 });
  await host.close();
});
