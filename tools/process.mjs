// Running other programs, and the folders that the tools work in.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = dirname(dirname(fileURLToPath(import.meta.url)));

/** Every tool and download goes here, and nowhere else. */
export const cache =
  process.env.KNN_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "knn-playground");

/** @type {(message: string) => never} */
export const stop = (message) => {
  console.error(message);
  process.exit(1);
};

/**
 * Runs a program in the project's root, and stops everything if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {string} What it printed, if `options` pipe that.
 */
export function run(program, args, options = {}) {
  const result = spawnSync(program, args, { cwd: root, stdio: "inherit", ...options });
  if (result.status !== 0) {
    stop(`${program} failed: ${result.error?.message ?? result.signal ?? `exit ${result.status}`}`);
  }
  return String(result.stdout ?? "");
}

/** @type {(program: string, args: string[], cwd?: string) => boolean} */
export const succeeds = (program, args, cwd = root) =>
  spawnSync(program, args, { cwd, stdio: "inherit" }).status === 0;

/**
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {string[]} The lines that it printed.
 */
export function linesOf(program, args, env = process.env) {
  return run(program, args, { env, stdio: ["ignore", "pipe", "inherit"] })
    .split("\n")
    .filter(Boolean);
}

/**
 * @param {string[]} names
 * @returns {string | undefined} The path of the first of these programs that is on PATH.
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** @type {(bytes: string | Buffer) => string} */
export const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

/** @type {(stamp: string, recipe: string | Buffer) => boolean} See `once`. */
export const isDone = (stamp, recipe) =>
  existsSync(stamp) && readFileSync(stamp, "utf8") === sha256(recipe);

/**
 * Does `work` unless it has run to its end before with the same `recipe`.
 * @param {string} stamp The file that remembers.
 * @param {string | Buffer} recipe
 * @param {() => void} work
 */
export function once(stamp, recipe, work) {
  if (isDone(stamp, recipe)) return;
  work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, sha256(recipe));
}
