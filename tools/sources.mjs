// The C and C++ libraries that are compiled into the product, each pinned by a hash of its files.
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { join } from "node:path";
import { debianArchive } from "./debian.mjs";
import { cache, run, sha256, stop, succeeds } from "./process.mjs";

/**
 * @typedef {object} Pin
 * @property {string} name
 * @property {string} version
 * @property {RegExp} files What the build may read. Debian's archives lack some of the rest.
 * @property {string} hash Of those files: see `treeHash`.
 */
/** @typedef {Pin & { suite: string, url: string }} Source In a suite of Debian, and from its makers. */

/** @type {Source} */
export const imgui = {
  name: "imgui",
  version: "1.92.2b",
  files: /^(LICENSE\.txt|im\w+\.(h|cpp)|backends\/imgui_impl_(sdl2|opengl3)\w*\.(h|cpp))$/,
  hash: "1176cba40447dc00db6df4d86ccc7127d6ce8dfced93ffc017a701ddbad96378",
  suite: "forky",
  url: "https://github.com/ocornut/imgui/archive/v1.92.2b.tar.gz",
};

/** @type {Source} */
export const sdl2 = {
  name: "libsdl2",
  version: "2.32.4",
  files: /^(LICENSE\.txt|(include|src)\/(?!hidapi\/windows|render\/metal|video\/os2).+\.[ch])$/,
  hash: "284e91bc52407a38c3dbffbac708d9271ddd3f56aa03aff0d9bc0217a068908f",
  suite: "trixie",
  url: "https://github.com/libsdl-org/SDL/releases/download/release-2.32.4/SDL2-2.32.4.tar.gz",
};

/**
 * In include/NAME of a conda environment. tools/cmake pins the makers' archives.
 * @type {(Pin & { environment: string })[]}
 */
export const headerLibraries = [
  {
    name: "nlohmann",
    environment: "build",
    version: "3.12.0",
    files: /\.hpp$/,
    hash: "e1ddd9f4152ae1091ed51558cd135cade29c21e3d308bfde5615832682a80ec8",
  },
  {
    name: "fast_float",
    environment: "build",
    version: "8.1.0",
    files: /\.h$/,
    hash: "743079525d44372b0ffdb220ee21471a907fed2e1ab99f641b1d90e98682f558",
  },
  {
    name: "eigen3",
    environment: "algebra",
    version: "5.0.1",
    files: /^Eigen\/([A-Z]\w+|src\/.+\.\w+)$/,
    hash: "e40b84618299494c67e14e9cd07af751397f95eea3d5ad98a6de433e33ea2707",
  },
];

/** @type {(pin: Pin, folder: string) => string[]} */
const filesOf = ({ files }, folder) =>
  (existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [])
    .filter((file) => files.test(file))
    .sort();

/** @type {(pin: Pin, folder: string) => string} The hash of what `sha256sum FILES...` prints. */
export const treeHash = (pin, folder) =>
  sha256(
    filesOf(pin, folder)
      .map((file) => `${sha256(readFileSync(join(folder, file)))}  ${file}\n`)
      .join(""),
  );

/** @type {(pin: Pin, folder: string, remedy: string) => void} Stops unless the files are the pinned ones. */
export function verify(pin, folder, remedy) {
  const found = treeHash(pin, folder);
  if (found === pin.hash) return;
  stop(`The files in ${folder} are not those of ${pin.name} ${pin.version}. ${remedy}
  pinned in tools/sources.mjs: ${pin.hash}
  found:                       ${found}`);
}

/** @type {(source: Source, folder: string, ownCopy: string) => void} */
function download(source, folder, ownCopy) {
  const { name, version, suite, url } = source;
  console.log(`Fetching ${name} ${version}`);
  const scratch = `${folder}-${process.pid}`;
  mkdirSync(scratch, { recursive: true });
  process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
  const [all, kept] = [join(scratch, "all"), join(scratch, "kept")];
  const fromDebian = debianArchive(name, version, suite, scratch);
  const archive = fromDebian ?? join(scratch, "archive");
  if (!fromDebian && !succeeds("curl", ["-fsSL", "--output", archive, url])) {
    stop(`${name} ${version} could not be fetched from Debian ${suite}, nor from ${url}.
Unpack a copy of that archive as ${ownCopy}, and try again.`);
  }
  mkdirSync(all);
  run("tar", ["-xf", archive, "-C", all, "--strip-components=1"]);
  verify(source, all, `They came from ${fromDebian ? `Debian ${suite}` : url}, and were not kept.`);
  for (const file of filesOf(source, all)) cpSync(join(all, file), join(kept, file));
  renameSync(kept, folder);
}

/**
 * @param {Source} source
 * @returns {string} A folder with the pinned files: sources/NAME in the cache if someone has put
 * them there, or else a download.
 */
export function sourceTree(source) {
  const ownCopy = join(cache, "sources", source.name);
  if (treeHash(source, ownCopy) === source.hash) return ownCopy;
  const folder = `${ownCopy}-${source.version}`;
  if (!existsSync(folder)) {
    if (existsSync(ownCopy)) console.log(`Not using ${ownCopy}: its files are not the pinned ones`);
    download(source, folder, ownCopy);
  }
  verify(source, folder, "Delete the folder, to have it fetched again.");
  return folder;
}
