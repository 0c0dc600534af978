import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { encode } from "uqr";
import { samples } from "../support/docs.mjs";
import { addPoint, scratchFolder } from "../support/host.mjs";
import { openPage } from "../support/page.mjs";
import { csvOf, downloadBy, dropFile, goToLink, reload, stateDigest } from "../support/sharing.mjs";

const awkward = {
  k: 2,
  metric: "minkowski",
  p: 0.1 + 0.2,
  data: {
    X: [
      [1 / 3, 1e21],
      [5e-324, -2.5],
      [1700000003.125, Math.PI],
    ],
    y: ["<b>a&b=c#</b>", "日本語", "100%"],
  },
};
const toLink = (app) => app.page.evaluate(() => playground.toLink());
const fixture = (name) => readFileSync(new URL(`../fixtures/v1/${name}`, import.meta.url), "utf8");

test("a link restores every number in another browser; a damaged one is named", async () => {
  const app = await openPage();
  await app.setState(awkward);
  const link = await toLink(app);
  assert.match(link, /#dataset=custom&k=2&metric=minkowski&p=0.30000000000000004&.*packed=[\w-]+$/);
  const other = await openPage({ url: link });
  assert.deepEqual(await other.state(), await app.state());
  assert.deepEqual((await other.state()).data, awkward.data);
  assert.ok(await other.find("button", "Undo").isDisabled());

  const fragment = link.split("#")[1];
  const [readable] = fragment.split("packed=");
  const mistyped =
    fragment.slice(0, -30) + (fragment.at(-30) === "A" ? "B" : "A") + fragment.slice(-29);
  const bomb = deflateSync(Buffer.alloc(200e6)).toString("base64url");
  for (const [bad, cause] of [
    [fragment.slice(0, -9), /cut short or mistyped/],
    [mistyped, /cut short or mistyped/],
    [`${readable}packed=%%%`, /cut short or mistyped/],
    [`${readable}packed=${bomb}`, /limit of 1 MB/],
    [fragment.replace("version=2", "version=3"), /newer playground/],
    ["k=2&colour=<img src=x>&metric=euclid", /"euclid".*"colour"/],
  ]) {
    await other.setState({ k: 1 });
    await other.clickClient([2, 2]);
    await goToLink(other, bad);
    assert.match(await other.notice(), cause);
    assert.equal((await other.state()).k, 2);
  }
  await Promise.all([app.close(), other.close()]);
});

test("the address follows the scene without adding to the history, and can be typed", async () => {
  const app = await openPage({ hash: "dataset=iris" });
  const { entries, writes } = await app.page.evaluate(async () => {
    const [before, replace] = [history.length, history.replaceState.bind(history)];
    const times = [];
    history.replaceState = (state, title, address) => {
      if (address) times.push(performance.now());
      replace(state, title, address);
    };
    for (let k = 1; k <= 120; k++) {
      playground.setState({ k });
      await new Promise((resolve) => setTimeout(resolve, 4));
    }
    return { entries: history.length - before, writes: times };
  });
  assert.equal(entries, 0);
  assert.ok(
    writes.every((time, i) => i === 0 || time - writes[i - 1] > 300),
    String(writes),
  );
  await app.page.waitForURL(/#dataset=iris&k=120&version=2$/);

  await addPoint(app);
  const work = await app.state();
  for (const line of samples("docs/embedding.md", "text")[0].trim().split("\n")) {
    await goToLink(app, line.split("#")[1]);
    assert.equal(await app.notice(), "", line);
    const [key, value] = line.split("#")[1].split("&")[0].split("=");
    if (key === "lesson")
      assert.match(await app.page.locator("#lesson").innerText(), /Overfitting/);
    else assert.equal((await app.state())[key], value);
  }
  await app.page.evaluate(() => history.go(-4));
  await app.page.waitForFunction(() => playground.getState().k === 120);
  assert.deepEqual(await app.state(), work);
  await app.close();
});

test("Share gives a link, its QR code, an iframe, a page for offline use and a scene file", async () => {
  const app = await openPage({ hash: "dataset=iris&k=15" });
  await addPoint(app);
  const shared = await app.state();
  await app.action("Share");
  const link = await app.find("textbox", "Link").inputValue();
  assert.equal(link, await toLink(app));
  const iframe = await app.find("textbox", "Embed in a course site").inputValue();
  assert.equal(
    /^<iframe src="(.*?)"/
      .exec(iframe)[1]
      .replaceAll("&amp;", "&")
      .replace(/save=\w+&/, ""),
    link,
  );

  await app.click("button", "Enlarge QR code");
  const picture = PNG.sync.read(await app.find("img", "QR code of the link").screenshot());
  const { data, size } = encode(link, { ecc: "L", border: 4 });
  const at = (cell) => Math.floor(((cell + 0.5) * picture.width) / size);
  const seen = data.map((row, y) =>
    row.map((_, x) => picture.data[4 * (at(y) * picture.width + at(x))] < 128),
  );
  assert.deepEqual(seen, data);
  await app.press("Escape");

  const page = await downloadBy(app, "Download as one HTML file");
  const file = await downloadBy(app, "Download scene file");
  assert.deepEqual([page.name, file.name], ["iris.html", "iris.knn.json"]);
  const path = join(scratchFolder(), page.name);
  writeFileSync(path, page.bytes);
  const offline = await openPage({ url: pathToFileURL(path).href, offline: true });
  assert.deepEqual(await offline.state(), shared);

  await offline.setState({ dataset: "wine" });
  await offline.action("Share");
  writeFileSync(path, (await downloadBy(offline, "Download as one HTML file")).bytes);
  await offline.press("Escape");
  await dropFile(offline, "cut.knn.json", file.bytes.subarray(0, 500));
  assert.match(await offline.notice(), /cut short/);
  assert.equal((await offline.state()).dataset, "wine");
  await dropFile(offline, file.name, file.bytes);
  assert.deepEqual(await offline.state(), shared);

  const again = await openPage({ url: pathToFileURL(path).href });
  assert.equal((await again.state()).dataset, "wine");
  await Promise.all([app.close(), offline.close(), again.close()]);
});

test("a scene too big for a link is offered as a file, which opens again whole", async () => {
  const app = await openPage();
  await dropFile(app, "big.csv", csvOf(20_000));
  await app.setState({ testSize: 0.2 });
  const whole = await stateDigest(app);
  await assert.rejects(toLink(app), /8,000 characters/);
  await app.action("Share");
  assert.match(await app.page.locator("dialog").innerText(), /too big for a link/);
  const file = await downloadBy(app, "Download scene file");
  assert.equal(file.name, "big.knn");

  await app.page.waitForURL(/#saved=/);
  const other = await openPage({ url: app.page.url() });
  assert.match(await other.notice(), /not saved here/);
  await dropFile(other, file.name, file.bytes);
  assert.deepEqual(await stateDigest(other), whole);
  await Promise.all([app.close(), other.close()]);
});

test("links, scene files and lessons of version 1 still open", async () => {
  const app = await openPage({ hash: fixture("settings.link").trim() });
  const generated = await app.state();
  assert.deepEqual([generated.k, generated.metric, generated.lock], [7, "manhattan", ["points"]]);
  assert.deepEqual(generated.data, JSON.parse(fixture("settings.data.json")));

  const { otherTask, version, ...scene } = JSON.parse(fixture("scene.knn.json"));
  const holdsScene = async () => {
    const state = await app.state();
    assert.deepEqual([version, state.version], [1, 2]);
    for (const key of Object.keys(scene).filter((name) => name !== "table")) {
      assert.deepEqual(state[key], scene[key], key);
    }
    for (const key of Object.keys(scene.table))
      assert.deepEqual(state.table[key], scene.table[key], key);
    assert.deepEqual(state.otherTask.table.columns, otherTask.table.columns);
    await app.setState({ dataset: "iris", k: 1 });
  };
  await goToLink(app, fixture("points.link").trim());
  await holdsScene();
  await dropFile(app, "scene.knn.json", fixture("scene.knn.json"));
  await holdsScene();

  await dropFile(app, "lesson.knn.json", fixture("lesson.knn.json"));
  assert.match(await app.page.locator("#lesson").innerText(), /Three fruit/);
  assert.equal((await app.state()).data.y.length, 3);
  await goToLink(app, fixture("handed_in.link").trim());
  await reload(app);
  assert.match(await app.page.locator("#lesson").innerText(), /Why is there only one region/);
  assert.equal(await app.notice(), "");
  await app.close();
});
