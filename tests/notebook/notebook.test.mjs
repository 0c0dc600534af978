import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { runIn } from "../package/installed.mjs";
import { samples } from "../support/docs.mjs";
import { addPoint, openHost } from "../support/host.mjs";
import { Notebook, startLab } from "./jupyterlab.mjs";
import { installWheel } from "./wheel.mjs";

const installed = installWheel();
const notebookAt = await startLab(installed);

async function open(name, cells) {
  const host = await openHost(notebookAt(name, cells), { width: 1400, height: 1300 });
  const notebook = new Notebook(host.page);
  host.page.setDefaultTimeout(60_000);
  await notebook.connected();
  /** The playground in a cell, once it shows the widget's scene. */
  const shown = async (position) => {
    const frame = notebook.cell(position).locator("iframe:not([style*=opacity])");
    await frame.scrollIntoViewIfNeeded();
    return host.frameOf(frame);
  };
  // JupyterLab logs errors of its own, so only the playground's frames are held to having none.
  return { page: host.page, notebook, shown, close: () => host.page.context().close() };
}

const hasState = (app, wanted) =>
  app.page.waitForFunction(
    (values) =>
      Object.entries(values).every(([key, value]) => window.playground.getState()[key] === value),
    wanted,
  );

test("frames, refusals and pipelines, with no browser", () => {
  const checks = fileURLToPath(new URL("package_test.py", import.meta.url));
  runIn(installed.folder, installed.python, [checks]);
});

test("the documented cells run in JupyterLab, and a point goes from the mouse to Python", async (t) => {
  const [first, second] = samples("docs/notebooks.md", "python");
  const { page, notebook, shown, close } = await open("iris", [first, second, "view"]);
  await notebook.run(0);
  let app = await shown(0);
  assert.equal((await app.state()).k, 15);
  await addPoint(app);
  await notebook.until("len(view.data) == 151");
  const { X, y } = (await app.state()).data;
  const last = await notebook.python("import json; print(json.dumps(view.data.loc[150].tolist()))");
  assert.deepEqual(JSON.parse(last), [...X[150], y[150]]);
  assert.equal(await notebook.python("print(view.data.dtypes.equals(frame.dtypes))"), "True");
  await app.screenshot("notebook");

  await t.test(
    "Shift+Enter in the playground is the notebook's, and settings go both ways",
    async () => {
      await notebook.run(1);
      assert.match(
        await notebook.cell(1).locator(".jp-OutputArea").innerText(),
        /^151 \[.*'setosa'\]/,
      );
      await hasState(app, { k: 3 });
      await notebook.python("seen = []; view.observe(lambda change: seen.append(change.new), 'k')");
      await app.type("Neighbours (k)", 8);
      await notebook.until("seen == [8]");
    },
  );

  await t.test("a second view and a reload lose nothing", async () => {
    await notebook.run(2);
    const again = await shown(2);
    assert.deepEqual((await again.state()).data, { X, y });
    await addPoint(again, 0.1);
    await app.page.waitForFunction(() => window.playground.getState().data.y.length === 152);
    await notebook.until("len(view.data) == 152");
    const { data } = await app.state();
    await notebook.command("docmanager:save");
    await page.reload();
    await notebook.connected();
    app = await shown(0);
    assert.deepEqual([(await app.state()).k, (await app.state()).data], [8, data]);
  });

  await t.test("it follows the theme, gives no link, and downloads", async () => {
    const corner = () => app.page.evaluate(() => document.documentElement.style.colorScheme);
    assert.equal(await corner(), "light");
    await notebook.command("apputils:change-theme", { theme: "JupyterLab Dark" });
    await app.page.waitForFunction(() => document.documentElement.style.colorScheme === "dark");
    await page.locator("#jupyterlab-splash").waitFor({ state: "detached" });
    await app.action("Share");
    assert.equal(await app.find("textbox", "Link").count(), 0);
    const saved = page.waitForEvent("download");
    await app.click("button", "Download scene file");
    assert.equal(JSON.parse(readFileSync(await (await saved).path())).k, 8);
  });
  await close();
});

test("the pipeline predicts as the page does, and the page's refusal reaches Python", async () => {
  const start = `
import json, numpy as np, pandas as pd
from knn_playground import Playground
rng = np.random.default_rng(0)
frame = pd.DataFrame({
    "a": rng.normal(size=120), "b": rng.normal(size=120) * 30,
    "port": pd.Categorical(rng.choice(["S", "C", "Q"], 120)), "paid": rng.random(120) < 0.5,
    "kind": rng.choice(["x", "y", "z"], 120), "price": rng.normal(size=120),
})
frame.loc[[3, 40], "a"] = np.nan
frame.loc[0, "kind"] = "lone"
train, queries = frame[:90], frame[90:]
view = Playground(train, target="kind", features=["a", "b", "port", "paid"], impute="median")
view`;
  const { page, notebook, shown, close } = await open("pipeline", [start, "print(6 * 7)"]);
  await notebook.run(0);
  const app = await shown(0);
  const cases = [
    { k: 4 },
    { k: 7, scaling: "zscore", weights: "distance", feature_weights: [2, 1, 0.5, 3] },
    { k: 6, scaling: "minmax", metric: "minkowski", p: 3, weights: "gaussian", bandwidth: 0.4 },
    { k: 5, metric: "mahalanobis", weights: "inverse-square" },
    { k: 3, metric: "cosine", task: "regression", target: "price" },
  ];
  for (const settings of cases) {
    const printed = await notebook.python(`
with view.hold_sync():
    for name, value in ${JSON.stringify(settings)}.items(): setattr(view, name, value)
model = view.to_sklearn().fit(view.data, view.data[view.target])
print(json.dumps([model[0].transform(queries).tolist(), model.predict(queries).tolist()]))`);
    const [rows, expected] = JSON.parse(printed);
    await hasState(app, { k: settings.k });
    const predicted = await app.page.evaluate((Q) => window.playground.predict(Q), rows);
    const rounded = (values) => values.map((value) => value.toFixed?.(9) ?? value);
    assert.deepEqual(rounded(predicted), rounded(expected), JSON.stringify(settings));
    await notebook.until(`not view._awaits("k")`);
  }

  await notebook.python("view.feature_weights = [1, 2]");
  const message = await notebook.cell(0).getByRole("alert").innerText();
  await notebook.until("len(view.feature_weights) == 4");
  assert.equal(await notebook.python("view.data"), `ValueError: ${message}`);
  assert.match(message, /^feature_weights /);
  await app.click("tab", "Data");
  await notebook.cell(0).getByRole("alert").waitFor({ state: "hidden" });

  await notebook.python(
    "with view.hold_sync(): view.test_rows = 'zz>3'; view.k = 9; view.metric = 'chebyshev'",
  );
  await hasState(app, { k: 9, metric: "chebyshev" });
  await notebook.until("view.test_rows == '' and view.k == 9");
  assert.match(await notebook.python("view.data"), /^ValueError: .*zz>3/);

  const shows = (wanted) =>
    notebook.until(`[view._shown("task"), view._shown("target")] == ${JSON.stringify(wanted)}`);
  await notebook.python("view.target = 'b'");
  await shows(["regression", "b"]);
  await notebook.python("view.task = 'classification'");
  await shows(["classification", "b"]);
  assert.equal(await notebook.python("print(view.data.equals(train))"), "True");

  await app.click("tab", "Scores");
  await notebook.until("view.tab == 'scores'");
  await notebook.python("before = view");
  await page.keyboard.press("Shift+Enter");
  await notebook.until("view is not before");
  await close();
});

test("a lesson keeps its answers, beside another playground", async () => {
  const cells = [
    'from knn_playground import Playground\nlesson = Playground(lesson="vote")\nlesson',
    'moons = Playground(dataset="moons", size=200)\nmoons',
  ];
  const { page, notebook, shown, close } = await open("lesson", cells);
  await notebook.run(0);
  // Its frame moves the next cell when it appears, and would catch a click that was meant for that.
  await shown(0);
  assert.notEqual(await page.evaluate(() => document.activeElement.tagName), "IFRAME");
  await notebook.run(1);
  assert.equal((await (await shown(1)).state()).data.y.length, 200);
  await notebook.until("len(moons.data) == 200");
  await notebook.python("moons.lang = 'de'");
  await hasState(await shown(1), { lang: "de" });
  await notebook.python("moons.lang = 'en'");
  await hasState(await shown(1), { lang: "en" });
  const app = await shown(0);
  await app.click(app.page.locator("#lesson").getByRole("radio").first());
  await app.click("button", "Check");
  await notebook.until("'tries' in str(lesson._scene['head']['progress'])");
  const before = await app.page.locator("#lesson").innerText();
  await notebook.command("docmanager:save");
  await page.reload();
  await notebook.connected();
  const again = await shown(0);
  assert.equal(await again.page.locator("#lesson").innerText(), before);
  assert.equal(await again.notice(), "");
  await close();
});
