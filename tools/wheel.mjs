// Writes dist/knn_playground-*.whl, from the page that has been built: `node tools/wheel.mjs [DIR]`.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import * as esbuild from "esbuild";
import { startModule } from "./headless.mjs";
import { root, run } from "./process.mjs";
import { tool } from "./toolchain.mjs";

const source = join(root, "shell", "notebook");
const project = mkdtempSync(join(tmpdir(), "knn-wheel-"));
const built = join(project, "knn_playground", "built");
cpSync(join(source, "knn_playground"), join(project, "knn_playground"), { recursive: true });
cpSync(join(source, "pyproject.toml"), join(project, "pyproject.toml"));
for (const file of ["LICENSE", "package.json"]) cpSync(join(root, file), join(project, file));
mkdirSync(built);

/** @type {esbuild.Plugin} Serves "#page-source". */
const pageSource = {
  name: "page-source",
  setup(build) {
    build.onResolve({ filter: /^#page-source$/ }, ({ path }) => ({ path, namespace: "page" }));
    build.onLoad({ filter: /./, namespace: "page" }, () => ({
      contents: readFileSync(join(root, "dist", "index.html")),
      loader: "text",
    }));
  },
};

/** @type {(entry: string, outfile: string) => Promise<unknown>} */
const bundle = (entry, outfile) =>
  esbuild.build({
    entryPoints: [join(source, entry)],
    outfile,
    bundle: true,
    format: "esm",
    target: "es2022",
    plugins: [pageSource],
  });

await bundle("widget.ts", join(built, "widget.js"));
const facts = join(project, "core_facts.mjs");
await bundle("core_facts.ts", facts);
const { coreFacts } = await import(pathToFileURL(facts).href);
/** @type {(options: object) => unknown} */
const start = (options) => startModule(join(root, "build", "wasm"), "page", options);
for (const [name, content] of Object.entries(await coreFacts(start))) {
  writeFileSync(join(built, `${name}.json`), JSON.stringify(content));
}

const folder = resolve(process.argv[2] ?? join(root, "dist"));
run(tool("wheel", "hatchling"), ["build", "--target", "wheel", "--directory", folder], {
  cwd: project,
});
rmSync(project, { recursive: true });
