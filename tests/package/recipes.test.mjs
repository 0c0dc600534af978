// Builds the recipes of docs/recipes.md, and uses each result in the browser.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../tools/process.mjs";
import { environment } from "../../tools/toolchain.mjs";
import { samples } from "../support/docs.mjs";
import { addPoint, openHost, scratchFolder, serve } from "../support/host.mjs";
import { openPage } from "../support/page.mjs";
import { runIn } from "./installed.mjs";

const sample = (language, position = 0) => samples("docs/recipes.md", language)[position];

function project(files, site = "playground") {
  const folder = scratchFolder();
  runIn(folder, process.execPath, [join(root, "dist", "cli.mjs"), "export", site]);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(join(folder, name, ".."), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** Quarto finds its own tools through the environment's activation scripts. */
function run(folder, ...command) {
  const prefix = environment("recipes");
  const script = 'for file in "$CONDA_PREFIX"/etc/conda/activate.d/*.sh; do . "$file"; done; "$@"';
  const PATH = join(prefix, "bin") + delimiter + process.env.PATH;
  const env = {
    ...process.env,
    CONDA_PREFIX: prefix,
    PATH,
    XDG_CACHE_HOME: join(folder, ".cache"),
  };
  return runIn(folder, "bash", ["-c", script, "bash", ...command], { env, stdio: "pipe" });
}

async function use(url, prepare) {
  const host = await openHost(url, { height: 1200 });
  await prepare?.(host.page);
  const app = await host.frame();
  const { dataset, k } = await app.state();
  assert.deepEqual({ dataset, k }, { dataset: "iris", k: 15 });
  await addPoint(app);
  await app.screenshot(`recipe-${new URL(url).pathname.split("/").pop().replace(".html", "")}`);
  await host.close();
}

test("plain HTML, from a file", async () => {
  const folder = project({ "plain.html": `<!doctype html>${sample("html")}` });
  await use(pathToFileURL(join(folder, "plain.html")).href);
});

test("the GitHub Pages workflow passes actionlint", () => {
  const folder = project({ "pages.yml": sample("yaml") });
  assert.equal(run(folder, "actionlint", "pages.yml"), "");
});

const workflow = join(root, ".github", "workflows", "publish.yml");

test("the project's own workflow passes actionlint, and publishes only after the tests", () => {
  assert.equal(run(scratchFolder(), "actionlint", workflow), "");
  const text = readFileSync(workflow, "utf8");
  const [tests, ...others] = text.split("\njobs:\n")[1].split(/\n(?= {2}\w+:\n)/);
  assert.match(tests, /^ {2}test:.*run: bash \.ci\/run\n.*run: bash \.ci\/package /s);
  assert.equal(others.length, 2);
  for (const job of others) assert.match(job, /needs: test\n/);
  for (const action of sample("yaml").match(/uses: \S+/g)) assert.ok(text.includes(action), action);
});

test("the workflow publishes the site, the page as one file, and the package", async () => {
  const folder = scratchFolder();
  const tarball = runIn(folder, "bash", [join(root, ".ci", "package"), "site"]).match(
    /\S+\.tgz/,
  )[0];
  const expected = ["embed.js", "index.html", "knn-playground.html", "knn.mjs", tarball];
  expected.push(tarball.replace(/^knn-(.*)\.tgz$/, "knn_$1-py3-none-any.whl"));
  assert.deepEqual(readdirSync(join(folder, "site")).sort(), expected.sort());
  assert.match(runIn(folder, "tar", ["-tf", join("site", tarball)]), /package\/dist\/index\.html/);
  const app = await openPage({
    url: pathToFileURL(join(folder, "site/knn-playground.html")).href,
    hash: "k=7",
  });
  assert.equal((await app.state()).k, 7);
  await app.close();
});

test("Quarto", async () => {
  const folder = project({
    "quarto.qmd": sample("qmd"),
    "_quarto.yml": "project: {output-dir: site}",
  });
  run(folder, "quarto", "render");
  await use(`${await serve({ folder: join(folder, "site") })}/quarto.html`);
});

test("Sphinx", async () => {
  const files = {
    "conf.py": sample("python"),
    "index.rst": "",
    "week/sphinx.rst": sample("rst"),
  };
  const folder = project(files, "_static/playground");
  run(folder, "sphinx-build", "--quiet", ".", "site");
  await use(`${await serve({ folder: join(folder, "site") })}/week/sphinx.html`);
});

test("reveal.js", async () => {
  const folder = project({ "slides.html": `<!doctype html>${sample("html", 1)}` });
  cpSync(join(root, "node_modules/reveal.js/dist"), join(folder, "reveal.js/dist"), {
    recursive: true,
  });
  await use(`${await serve({ folder })}/slides.html`, async (page) => {
    await page.waitForSelector(".reveal.ready");
    const arrived = page.evaluate(
      () => new Promise((done) => Reveal.on("slidetransitionend", () => done())),
    );
    await page.keyboard.press("ArrowRight");
    await arrived;
  });
});
