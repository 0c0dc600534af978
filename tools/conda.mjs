// The conda environments. NAME.yml asks for packages, and NAME.PLATFORM.lock holds what that came
// to, a package to a line: "name=version=build sha256".
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cache, findProgram, isDone, once, root, run, sha256, stop } from "./process.mjs";

/** @type {(prefix: string) => Record<string, string>[]} Conda's record of each installed package. */
export function condaRecords(prefix) {
  const folder = join(prefix, "conda-meta");
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => file.endsWith(".json"))
    .map((file) => JSON.parse(readFileSync(join(folder, file), "utf8")));
}

/** @type {(prefix: string) => string} */
const lockOf = (prefix) =>
  condaRecords(prefix)
    .map(({ name, version, build, sha256 }) => `${name}=${version}=${build} ${sha256}\n`)
    .sort()
    .join("");

/** @type {(prefix: string, specs: string[]) => void} */
function create(prefix, specs) {
  const conda =
    findProgram("micromamba", "mamba", "conda") ??
    stop('The tools come from conda-forge. Install micromamba: "$SHELL" <(curl -L micro.mamba.pm)');
  console.log(`Installing tools into ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  const options = ["--quiet", "--yes", "--override-channels", "--channel", "conda-forge"];
  const env = { ...process.env, CONDA_PKGS_DIRS: join(cache, "packages") };
  run(conda, ["create", ...options, "--prefix", prefix, ...specs], { env });
}

/** @type {(name: string, folder: string) => string} Writes the lock first, if there is none. */
function readLock(name, folder) {
  const specs = readFileSync(join(folder, `${name}.yml`), "utf8").match(/(?<=^ {2}- )\S+/gm) ?? [];
  const file = join(folder, `${name}.${process.platform}-${process.arch}.lock`);
  if (!existsSync(file)) {
    const trial = join(cache, `${name}-unlocked`);
    create(trial, specs);
    writeFileSync(file, lockOf(trial));
    rmSync(trial, { recursive: true });
  }
  const lock = readFileSync(file, "utf8");
  const missing = specs.find((spec) => !`\n${lock}`.includes(`\n${spec}=`));
  if (missing) stop(`${name}.yml asks for ${missing}. Delete ${file}, to have it written again.`);
  return lock;
}

/**
 * Installs exactly the locked packages. An environment with others is left for the checkout that
 * made it, and this one goes beside it.
 * @param {string} name
 * @param {string} [folder] Where its two files are.
 * @returns {string} The prefix that holds its packages.
 */
export function environment(name, folder = join(root, "tools", "environments")) {
  const lock = readLock(name, folder);
  const [plain, beside] = [join(cache, name), join(cache, `${name}-${sha256(lock).slice(0, 12)}`)];
  const prefix = existsSync(beside) || !isFreeFor(plain, lock) ? beside : plain;
  once(join(prefix, ".locked"), lock, () => {
    if (lockOf(prefix) !== lock) create(prefix, lock.match(/^\S+/gm) ?? []);
    const installed = lockOf(prefix);
    if (installed === lock) return;
    /** @type {(text: string, other: string) => string} */
    const onlyIn = (text, other) =>
      text
        .split("\n")
        .filter((line) => !other.includes(line))
        .join(", ");
    rmSync(prefix, { recursive: true });
    stop(`The ${name} tools were refused: their packages differ from the lock in ${folder}.
  locked:    ${onlyIn(lock, installed)}
  installed: ${onlyIn(installed, lock)}`);
  });
  return prefix;
}

/** @type {(prefix: string, lock: string) => boolean} The stamp saves reading megabytes of records. */
const isFreeFor = (prefix, lock) =>
  !existsSync(prefix) || isDone(join(prefix, ".locked"), lock) || lockOf(prefix) === lock;
