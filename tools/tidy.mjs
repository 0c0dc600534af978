// clang-tidy, with each file's flags from the build that it belongs to. A file that passed is not
// looked at again until it, a header of ours that it reaches, or the rules change.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { linesOf, root, stop } from "./process.mjs";
import { nativeProject, tool, wasmProject } from "./toolchain.mjs";

const passed = join(root, "build", "tidy");
/** These folders are configured for their flags, and never built. */
const plainFlags = ["-DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON"];

/** @type {(file: string, found?: Set<string>) => Set<string>} */
function withHeaders(file, found = new Set()) {
  found.add(file);
  for (const [, name = ""] of readFileSync(file, "utf8").matchAll(/^#include "(.+)"/gm)) {
    const folders = [dirname(file), "core", "web", "tests/native"];
    const header = folders.map((folder) => join(folder, name)).find(existsSync);
    if (header && !found.has(header)) withHeaders(header, found);
  }
  return found;
}

/** @type {(file: string) => string} */
function stampOf(file) {
  const hash = createHash("sha256");
  for (const part of [".clang-tidy", "tools/environments/checks.yml", ...withHeaders(file)]) {
    hash.update(readFileSync(part));
  }
  return join(passed, hash.digest("hex"));
}

/** @returns {string[]} */
function wasmFlags() {
  const { folder, home, env } = wasmProject("tidy_wasm", plainFlags);
  const flags = linesOf(join(home, "em++"), ["--cflags", "--use-port=sdl2"], env).join(" ");
  const useful = flags
    .split(/\s+/)
    .filter((flag) => /^(-I|-D|--sysroot|-iwith|-Xclang)/.test(flag));
  const sysroot = /--sysroot=(\S+)/.exec(flags)?.[1];
  return [
    `-p=${folder}`,
    "--removed-arg=--use-port=sdl2",
    "--removed-arg=-Wno-version-check",
    ...["--target=wasm32-unknown-emscripten", `-isystem${sysroot}/include/SDL2`, ...useful].map(
      (flag) => `--extra-arg-before=${flag}`,
    ),
  ];
}

/** @param {string[]} files C++ sources, relative to the root. */
export async function tidy(files) {
  const queue = files.filter((file) => !existsSync(stampOf(file)));
  /** @type {(file: string) => boolean} */
  const forWeb = (file) => file.startsWith("web/");
  const web = queue.some(forWeb) ? wasmFlags() : [];
  const native = queue.every(forWeb)
    ? []
    : [`-p=${nativeProject("tidy_native", plainFlags).folder}`];
  mkdirSync(passed, { recursive: true });
  console.log(`clang-tidy: ${queue.length} of ${files.length} files to check`);

  let failures = 0;
  const work = async () => {
    for (let file = queue.pop(); file; file = queue.pop()) {
      const stamp = stampOf(file);
      const args = ["--quiet", ...(forWeb(file) ? web : native), file];
      await promisify(execFile)(tool("checks", "clang-tidy"), args, { maxBuffer: 2 ** 28 }).then(
        () => writeFileSync(stamp, ""),
        (error) => {
          console.error(error.stdout || error.message);
          failures += 1;
        },
      );
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failures > 0) stop(`clang-tidy found fault with ${failures} of ${files.length} files.`);
}
