// Joins the shell and the WebAssembly into the files of dist/.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { allCatalogues, languagesElement } from "./languages.mjs";
import { coreNotices, noticesText, pageNotices } from "./notices.mjs";
import { root, run } from "./process.mjs";
import { packed } from "./xz.mjs";

/** @typedef {import("./notices.mjs").WasmProject} WasmProject */
/** @typedef {import("./notices.mjs").Notice} Notice */

/** @type {esbuild.BuildOptions} */
const common = {
  absWorkingDir: root,
  outdir: "dist",
  bundle: true,
  minify: true,
  target: "es2022",
  legalComments: "eof",
};

/** @type {(project: WasmProject, name: string) => string} */
const packedModule = ({ folder, env }, name) =>
  packed(readFileSync(join(folder, `knn_${name}.wasm`)), env);

/**
 * Serves "#page-module" and "#library-module".
 * @param {WasmProject} project
 * @param {string} wasm An expression that gives the packed module.
 * @returns {esbuild.Plugin}
 */
const wasmModules = ({ folder }, wasm) => ({
  name: "wasm-modules",
  setup(build) {
    build.onResolve({ filter: /^#(page|library)-(module|glue)$/ }, ({ path }) => ({
      path,
      namespace: "wasm",
    }));
    build.onLoad({ filter: /./, namespace: "wasm" }, ({ path }) => {
      const [name, part] = path.slice(1).split("-");
      if (part === "glue") return { contents: readFileSync(join(folder, `knn_${name}.js`)) };
      const contents = `import glue from "#${name}-glue";
        import { instantiator } from "./shell/wasm.ts";
        export const instantiate = instantiator(glue, ${wasm});`;
      return { contents, resolveDir: root };
    });
  },
});

/**
 * Serves "#workbook-worker": that script as text, to start a worker from without a request.
 * @param {string[]} inputs Receives the files that went into it.
 * @returns {esbuild.Plugin}
 */
const workerSource = (inputs) => ({
  name: "worker-source",
  setup(build) {
    build.onResolve({ filter: /^#workbook-worker$/ }, ({ path }) => ({
      path,
      namespace: "worker",
    }));
    build.onLoad({ filter: /./, namespace: "worker" }, async () => {
      const entryPoints = ["shell/page/import/workbook_worker.ts"];
      const built = await esbuild.build({ ...common, entryPoints, write: false, metafile: true });
      inputs.push(...Object.keys(built.metafile.inputs));
      return { contents: built.outputFiles[0]?.text ?? "", loader: "text" };
    });
  },
});

/** Gives the page the decoder that shell/page/loader.ts has. @type {esbuild.Plugin} */
const loadersDecoder = {
  name: "loaders-decoder",
  setup(build) {
    build.onResolve({ filter: /^xz-decompress$/ }, ({ path }) => ({ path, namespace: "loader" }));
    build.onLoad({ filter: /./, namespace: "loader" }, () => ({
      contents: "export const { XzReadableStream } = document.currentScript;",
    }));
  },
};

/**
 * @param {string} entry
 * @param {esbuild.Plugin[]} plugins
 * @param {esbuild.BuildOptions} options
 */
async function bundle(entry, plugins, options) {
  /** @type {string[]} */
  const inputs = [];
  const { outputFiles, metafile } = await esbuild.build({
    ...common,
    entryPoints: [entry],
    plugins: [...plugins, workerSource(inputs)],
    ...options,
    write: false,
    metafile: true,
  });
  /** @type {(ending: string) => string} */
  const output = (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
  inputs.push(...Object.keys(metafile.inputs));
  return { script: output(".js"), style: output(".css"), inputs };
}

/** @type {(name: string, text: string, mode?: number) => void} */
function write(name, text, mode) {
  mkdirSync(join(root, "dist"), { recursive: true });
  writeFileSync(join(root, "dist", name), text, { mode });
}

/** @type {(built: { script: string, inputs: string[] }, compiled: Notice[]) => string} */
const withNotices = ({ script, inputs }, compiled) =>
  `${script}/*!\n${noticesText(inputs, compiled).replaceAll("*/", "")}\n*/\n`;

/** @param {WasmProject} project */
export async function bundleLibrary(project) {
  const modules = wasmModules(project, `"${packedModule(project, "library")}"`);
  // Node quotes the line that threw, which must not be the whole module.
  const built = await bundle("shell/library/index.ts", [modules], {
    format: "esm",
    lineLimit: 200,
  });
  write("knn.mjs", withNotices(built, coreNotices(project)));
  run("npx", ["tsc", "--project", "tools/tsconfig.types.json"]);
  write("types/library/choices.d.ts", readFileSync(join(root, "build/types/choices.d.ts"), "utf8"));
  write("knn.d.mts", 'export * from "./types/library/index.js";\n');
}

/** @param {WasmProject} project */
export async function bundlePage(project) {
  const compiled = [...coreNotices(project), ...pageNotices(project)];
  const wasm = packedModule(project, "page");
  const inElement = wasmModules(project, 'document.getElementById("module").textContent');
  const page = await bundle("shell/page/main.ts", [inElement, loadersDecoder], { format: "iife" });
  const loader = await bundle("shell/page/loader.ts", [], { format: "iife" });
  const notices = noticesText([...loader.inputs, ...page.inputs], compiled)
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;");
  /** @type {Record<string, string>} */
  const parts = {
    style: `<style>${page.style}</style>`,
    notices: `<pre id="notices" hidden>${notices}</pre>`,
    languages: languagesElement(allCatalogues(), project.env),
    module: `<script id="module" type="text/plain">${wasm}</script>`,
    script: `<script id="script" type="text/plain">${packed(Buffer.from(page.script), project.env)}</script>`,
    loader: `<script>${loader.script}</script>`,
  };
  const template = readFileSync(join(root, "shell", "page", "index.html"), "utf8");
  write(
    "index.html",
    template.replace(/<!-- (\w+) -->/g, (_, name) => parts[name] ?? ""),
  );

  const embed = await bundle("shell/embed/index.ts", [], { format: "iife" });
  write("embed.js", withNotices(embed, []));
  const cli = await bundle("shell/cli/index.ts", [wasmModules(project, `"${wasm}"`)], {
    format: "esm",
    platform: "node",
    lineLimit: 200,
    // The page's glue names these two as it loads, and needs neither until the canvas opens.
    define: { document: "undefined", window: "undefined" },
    // The xz decoder is CommonJS, and asks for a module of Node's.
    banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
  });
  write("cli.mjs", `#!/usr/bin/env node\n${withNotices(cli, compiled)}`, 0o755);
}
