// Writes dist/: `node tools/build.mjs [--quick] [page] [library]`.
// --quick skips the optimising link, which takes most of a small rebuild.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { writeDeclarations } from "./declarations.mjs";
import { root } from "./process.mjs";
import { installNodePackages, wasmProject } from "./toolchain.mjs";

const { values, positionals } = parseArgs({
  options: { quick: { type: "boolean" } },
  allowPositionals: true,
});
const parts = positionals.length > 0 ? positionals : ["library", "page"];

// These two import packages that may only just have been installed.
installNodePackages();
const { writeFonts } = await import("./fonts.mjs");
const { bundleLibrary, bundlePage } = await import("./bundle.mjs");

await writeFonts(join(root, "build", "wasm", "assets", "fonts"));
const project = wasmProject("wasm", [`-DKNN_QUICK_LINK=${values.quick ? "ON" : "OFF"}`]);
project.build(parts.map((part) => `knn_${part}`));
for (const part of parts) await writeDeclarations(project.folder, part);
if (parts.includes("library")) await bundleLibrary(project);
if (parts.includes("page")) await bundlePage(project);
