// A package from the command, inside scorm-again's run-time. No real course platform is run.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { root } from "../../tools/process.mjs";
import { bruteTestScore, command, csvRows, lessonFile } from "../support/homework.mjs";
import { openHost, scratchFolder, serve } from "../support/host.mjs";
import { attempt, feedback, goOn, panelText } from "../support/lessons.mjs";
import { buttonOf, myWork } from "../support/my_work.mjs";
import { newContext } from "../support/page.mjs";

const folder = scratchFolder();

function packageOf(lesson) {
  const zip = join(folder, "package.zip");
  const { status, stderr } = command("scorm", lesson, zip);
  assert.equal(status, 0, stderr);
  return unzipSync(readFileSync(zip));
}

const packed = packageOf(lessonFile);
const files = {
  "/scorm12.js": readFileSync(join(root, "node_modules/scorm-again/dist/scorm12.min.js")),
  "/own/index.html": packed["index.html"],
  "/vote/index.html": packageOf("vote")["index.html"],
};
const site = await serve({ files });
const ada = { student_id: "s1815", student_name: "Lovelace, Ada" };

/** `kept` is what the platform's server has: `cmi` as of the last commit. */
async function launch(core, { kept = {}, lesson = "own", script = "", context } = {}) {
  const cmi = { suspend_data: kept.suspend_data, core: { lesson_status: kept.status, ...core } };
  const path = `/course${Object.keys(files).length}.html`;
  files[path] = `<!doctype html><script src="/scorm12.js"></script><script>
    window.API = new Scorm12API({ logLevel: 5 });
    API.loadFromJSON({ cmi: ${JSON.stringify(cmi)} });
    API.on("LMSCommit", () => {
      const { suspend_data, core } = API.renderCMIToJSONObject().cmi;
      window.kept = { suspend_data, status: core.lesson_status, score: core.score.raw, exit: core.exit };
    });
    ${script}</script><iframe src="/${lesson}/index.html" width="1100" height="700"></iframe>`;
  const host = await openHost(site + path, { context });
  const app = await host.frame();
  return {
    app,
    host,
    kept: () => host.page.evaluate(() => window.kept),
    banner: () => app.page.locator("#banner").innerText(),
  };
}

async function handIn(app, host) {
  await app.click(app.page.locator("#banner button"));
  const [download] = await Promise.all([
    host.page.waitForEvent("download"),
    app.click("button", "Download the hand-in"),
  ]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return csvRows(command("mark", lessonFile, path).stdout)[0];
}

/** 4,000 letters that do not compress. */
const noise = Array.from({ length: 125 }, (_, i) =>
  String.fromCharCode(
    ...[...createHash("sha256").update(`${i}`).digest()].map((byte) => 0x4e00 + byte),
  ),
).join("");

test("a package reports each answer, and resumes in a clean profile", async (t) => {
  const context = await newContext();
  const first = await launch(ada, { context });
  const { data } = await first.app.state();
  const standing = async ({ kept }) => {
    const { status, score } = await kept();
    return [status, score];
  };

  await t.test("its manifest is sound XML that names the page", async () => {
    const found = await first.host.page.evaluate((text) => {
      const xml = new DOMParser().parseFromString(text, "text/xml");
      const resource = xml.querySelector("resource");
      return [
        xml.documentElement.namespaceURI,
        xml.querySelector("schemaversion").textContent,
        xml.querySelector("organization > title").textContent,
        xml.querySelector("item").getAttribute("identifierref") ===
          resource.getAttribute("identifier"),
        resource.getAttributeNS("http://www.adlnet.org/xsd/adlcp_rootv1p2", "scormtype"),
        resource.getAttribute("href"),
      ];
    }, strFromU8(packed["imsmanifest.xml"]));
    assert.deepEqual(found, [
      "http://www.imsproject.org/xsd/imscp_rootv1p1p2",
      "1.2",
      "Moons & <more>",
      true,
      "sco",
      "index.html",
    ]);
  });

  assert.deepEqual(await standing(first), ["incomplete", ""]);
  await attempt(first.app, "0.111");
  assert.deepEqual(await standing(first), ["incomplete", "0"]);
  await attempt(first.app, await first.app.page.evaluate(bruteTestScore));
  assert.deepEqual(await standing(first), ["incomplete", "33.33"]);
  await goOn(first.app);
  await attempt(first.app, "rougher");
  await first.host.page.locator("iframe").evaluate((frame) => frame.remove());
  assert.equal(await first.host.page.evaluate(() => API.isTerminated()), true);
  const kept = await first.kept();
  assert.equal(kept.exit, "suspend");
  await first.host.close();

  await t.test("the next student at that computer begins afresh, on another sample", async () => {
    const other = await launch({ student_id: "s2", student_name: "Lovelace, Ada" }, { context });
    assert.match(await panelText(other.app), /Step 1 of 4.*2 tries left/s);
    assert.notDeepEqual((await other.app.state()).data, data);
    assert.equal(await other.app.notice(), "");
    assert.equal((await myWork(other.app)).length, 1);
    assert.match(await other.app.find("listitem").innerText(), /On screen/);
    await other.host.close();
  });
  await context.close();

  const home = await newContext();
  const second = await launch({ ...ada, entry: "resume" }, { kept, context: home });
  assert.deepEqual((await second.app.state()).data, data);
  assert.match(await panelText(second.app), /Step 2 of 4.*0 tries left/s);
  assert.equal(await feedback(second.app), "Not quite. SECRET hint");
  await goOn(second.app);
  await attempt(second.app, { k: 1 });
  await goOn(second.app);
  await second.app.find("textbox", "Why?").fill(noise);
  await second.app.click("button", "Answer");
  assert.deepEqual(await standing(second), ["completed", "83.33"]);
  const full = await second.kept();
  assert.ok(full.suspend_data.length <= 4096);
  assert.match(await second.banner(), /no room for your answer to step 4/);
  await second.host.close();

  await t.test(
    "an answer with no room is said to be elsewhere, and is still whole there",
    async () => {
      const away = await launch(ada, { kept: full });
      assert.match(await panelText(away.app), /on the computer where you gave it/);
      assert.equal((await handIn(away.app, away.host)).flags, "elsewhere");
      await away.host.close();

      const back = await launch(ada, { kept: full, context: home });
      const row = await handIn(back.app, back.host);
      assert.deepEqual(
        [row.id, row.total, row.flags, row["step 1 tries"], row["step 4 answer"]],
        ["s1815", "5", "", "2", noise],
      );
      await back.host.close();
    },
  );
  await home.close();
});

test("a student is told if the platform is missing, refuses a value or gives back damage", async () => {
  const missing = await launch(ada, { script: "delete window.API" });
  assert.match(await missing.banner(), /cannot be reached/);
  await missing.app.type("Your name", "Ada");
  await attempt(missing.app, await missing.app.page.evaluate(bruteTestScore));
  assert.equal((await handIn(missing.app, missing.host)).total, "2");
  await missing.host.close();

  const script = `const set = API.LMSSetValue.bind(API);
    API.LMSSetValue = (key, value) => (key === "cmi.core.score.raw" ? "false" : set(key, value));`;
  const refusing = await launch(ada, { lesson: "vote", script, kept: { suspend_data: "eJzL" } });
  assert.match(await refusing.app.notice(), /could not be opened/);
  assert.equal(await refusing.banner(), "");
  await attempt(refusing.app, "lemon");
  assert.match(await refusing.banner(), /did not save your work/);
  await refusing.host.close();
});

test("wherever a student wanders, the package's own lesson is marked and handed in", async (t) => {
  const { app, host, kept, banner } = await launch(ada);
  const wander = async () => {
    await app.action("Lessons");
    await app.click("button", "The vote");
  };
  await attempt(app, await app.page.evaluate(bruteTestScore));

  await t.test("the banner's Hand in, from another lesson and from none", async () => {
    for (const leave of [wander, () => app.click("button", "Leave the lesson")]) {
      await leave();
      const row = await handIn(app, host);
      assert.deepEqual([row.id, row.total], ["s1815", "2"]);
      await app.press("Escape");
    }
  });

  await t.test("a copy of the attempt from My work", async () => {
    await wander();
    const position = (await myWork(app)).findIndex((name) => name.startsWith("Moons"));
    await app.click(buttonOf(app, position, "Open"));
    await goOn(app);
    await attempt(app, "smoother");
    assert.equal((await kept()).score, "50");
  });

  await t.test("a reload in another lesson, after which the platform will not begin", async () => {
    await wander();
    await attempt(app, "lemon");
    await Promise.all([app.page.waitForNavigation(), app.page.evaluate(() => location.reload())]);
    await app.started();
    assert.match(await banner(), /cannot be reached/);
    assert.match(await panelText(app), /Moons/);
  });
  await host.close();
});
