// Joins the shell and the WebAssembly into the files of dist/.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { allCatalogues, languagesElement } from "./languages.mjs";
import { coreNotices, noticesText, pageNotices } from "./notices.mjs";
import { root, run } from "./process.mjs";
import { packed } from "./xz.mjs";

/** @typedef {import("./notices.mjs").WasmProject} WasmProject */

/** @type {esbuild.BuildOptions} */
const common = {
  absWorkingDir: root,
  outdir: "dist",
  bundle: true,
  minify: true,
  target: "es2022",
  legalComments: "eof",
};

/** The page and the command hold the same module. @type {Map<string, string>} */
const packedModules = new Map();

/**
 * Serves "#page-module" and "#library-module".
 * @param {WasmProject} project
 * @returns {esbuild.Plugin}
 */
const wasmModules = ({ folder, env }) => ({
  name: "wasm-modules",
  setup(build) {
    build.onResolve({ filter: /^#(page|library)-(module|glue)$/ }, ({ path }) => ({
      path,
      namespace: "wasm",
    }));
    build.onLoad({ filter: /./, namespace: "wasm" }, ({ path }) => {
      const [name, part] = path.slice(1).split("-");
      const stem = join(folder, `knn_${name}`);
      if (part === "glue") return { contents: readFileSync(`${stem}.js`) };
      const wasm = packedModules.get(stem) ?? packed(readFileSync(`${stem}.wasm`), env);
      packedModules.set(stem, wasm);
      const contents = `import glue from "#${name}-glue";
        import { instantiator } from "./shell/wasm.ts";
        export const instantiate = instantiator(glue, "${wasm}");`;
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

/**
 * @param {WasmProject} project
 * @param {string} entry
 * @param {import("./notices.mjs").Notice[]} compiled
 * @param {esbuild.BuildOptions} options
 */
async function bundle(project, entry, compiled, options) {
  /** @type {string[]} */
  const inputs = [];
  const { outputFiles, metafile } = await esbuild.build({
    ...common,
    entryPoints: [entry],
    plugins: [wasmModules(project), workerSource(inputs)],
    ...options,
    write: false,
    metafile: true,
  });
  /** @type {(ending: string) => string} */
  const output = (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
  const notices = noticesText([...inputs, ...Object.keys(metafile.inputs)], compiled);
  return { script: output(".js"), style: output(".css"), notices };
}

/** @type {(name: string, text: string, mode?: number) => void} */
function write(name, text, mode) {
  mkdirSync(join(root, "dist"), { recursive: true });
  writeFileSync(join(root, "dist", name), text, { mode });
}

/** @type {(built: { script: string, notices: string }) => string} */
const withNotices = ({ script, notices }) => `${script}/*!\n${notices.replaceAll("*/", "")}\n*/\n`;

/** @param {WasmProject} project */
export async function bundleLibrary(project) {
  const compiled = coreNotices(project);
  // Node quotes the line that threw, which must not be the whole module.
  const built = await bundle(project, "shell/library/index.ts", compiled, {
    format: "esm",
    lineLimit: 200,
  });
  write("knn.mjs", withNotices(built));
  run("npx", ["tsc", "--project", "tools/tsconfig.types.json"]);
  write("types/library/choices.d.ts", readFileSync(join(root, "build/types/choices.d.ts"), "utf8"));
  write("knn.d.mts", 'export * from "./types/library/index.js";\n');
}

/** @param {WasmProject} project */
export async function bundlePage(project) {
  const compiled = [...coreNotices(project), ...pageNotices(project)];
  const page = await bundle(project, "shell/page/main.ts", compiled, { format: "iife" });
  const notices = page.notices.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  /** @type {Record<string, string>} */
  const parts = {
    style: `<style>${page.style}</style>`,
    notices: `<pre id="notices" hidden>${notices}</pre>`,
    languages: languagesElement(allCatalogues(), project.env),
    // esbuild escapes "</script", but "<!--" would also change how the element is parsed.
    script: `<script>${page.script.replaceAll("<!--", "\\x3C!--")}</script>`,
  };
  const template = readFileSync(join(root, "shell", "page", "index.html"), "utf8");
  write(
    "index.html",
    template.replace(/<!-- (style|notices|languages|script) -->/g, (_, name) => parts[name] ?? ""),
  );

  const embed = await bundle(project, "shell/embed/index.ts", [], { format: "iife" });
  write("embed.js", withNotices(embed));
  const cli = await bundle(project, "shell/cli/index.ts", compiled, {
    format: "esm",
    platform: "node",
    lineLimit: 200,
    // The page's glue names these two as it loads, and needs neither until the canvas opens.
    define: { document: "undefined", window: "undefined" },
    // The xz decoder is CommonJS, and asks for a module of Node's.
    banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
  });
  write("cli.mjs", `#!/usr/bin/env node\n${withNotices(cli)}`, 0o755);
}
