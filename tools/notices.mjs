// The licences that a built file has to carry.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { condaRecords, environment } from "./conda.mjs";
import { fontPackage } from "./fonts.mjs";
import { root } from "./process.mjs";

/** @typedef {[name: string, text: string]} Notice */
/** @typedef {ReturnType<typeof import("./toolchain.mjs").wasmProject>} WasmProject */

/** @type {(name: string, file: string) => Notice} */
const noticeFrom = (name, file) => [name, readFileSync(file, "utf8")];

/** @type {(name: string, folder: string) => Notice} */
function licenceIn(name, folder) {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|copyright)/i.test(file));
  const file = files.find((candidate) => candidate.includes("MIT")) ?? files[0];
  if (file) return noticeFrom(name, join(folder, file));
  // A few npm packages state their licence only in their manifest.
  const { license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return [name, `Copyright ${author?.name ?? author}, under the ${license} licence.`];
}

/** @type {(name: string) => Notice} */
function condaLicence(name) {
  const record = condaRecords(environment("build")).find((record) => record.name === name);
  return licenceIn(name, `${record?.extracted_package_dir}/info/licenses`);
}

/** @type {(project: WasmProject) => Notice[]} What is compiled into both modules. */
export const coreNotices = ({ home }) => [
  licenceIn("Emscripten", home),
  licenceIn("musl", join(home, "system", "lib", "libc", "musl")),
  condaLicence("nlohmann_json"),
  condaLicence("fast_float"),
  // Its licence asks a program only to say where the source and the licence are.
  [
    "Eigen",
    "Unchanged from https://gitlab.com/libeigen/eigen, under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/",
  ],
];

/** @type {(project: WasmProject) => Notice[]} What only the page's module holds. */
export const pageNotices = ({ sources }) => [
  licenceIn("Dear ImGui", sources.imgui),
  licenceIn("Inter", fontPackage),
  licenceIn("SDL2", sources.sdl2),
  noticeFrom("Data sets", join(root, "assets", "CREDITS.md")),
];

/**
 * @param {string[]} inputs The files that went into a bundle.
 * @param {Notice[]} compiled
 * @returns {string}
 */
export function noticesText(inputs, compiled) {
  const packages = new Map();
  for (const input of inputs) {
    const match = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input);
    if (match) packages.set(match[1], join(root, match[0]));
  }
  /** @type {Notice[]} */
  const all = [
    licenceIn("knn-playground", root),
    ...compiled,
    ...[...packages].map(([name, folder]) => licenceIn(name, folder)),
  ];
  return all.map(([name, text]) => `== ${name} ==\n\n${text.trim()}`).join("\n\n");
}
