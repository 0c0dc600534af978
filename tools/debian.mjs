// Programs and source archives from Debian. Only root changes the system.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram, linesOf, run, stop, succeeds } from "./process.mjs";

const keyring = "/usr/share/keyrings/debian-archive-keyring.gpg";
export const onDebian =
  existsSync(keyring) && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
const isRoot = () => process.getuid?.() === 0;

/**
 * Finds a program. For root on Debian, installs it first if need be.
 * @param {string[]} names What the program may be called.
 * @param {string[]} packages
 * @returns {string}
 */
export function systemProgram(names, packages) {
  if (!findProgram(...names) && onDebian) {
    const install = ["install", "--no-install-recommends", ...packages];
    if (!isRoot()) {
      stop(`${names[0]} is missing. Run this, and try again:
  sudo apt-get update && sudo apt-get ${install.join(" ")}`);
    }
    console.log(`Installing ${packages.join(", ")}`);
    run("apt-get", ["-qq", "update"]);
    run("apt-get", ["-qq", "-y", ...install]);
  }
  return findProgram(...names) ?? stop(`Install ${packages[0]}, so that ${names[0]} is on PATH.`);
}

/** @returns {string | undefined} The mirror that this machine uses, once apt has its lists. */
function mirror() {
  const targets = linesOf("apt-get", ["indextargets", "--format", "$(LABEL)|$(REPO_URI)"]);
  return targets.find((line) => line.startsWith("Debian|"))?.split("|")[1];
}

/**
 * Downloads the makers' archive in a source package, with private lists.
 * @param {string} name
 * @param {string} version The makers' own, without Debian's suffix.
 * @param {string} suite
 * @param {string} folder An empty one to work in.
 * @returns {string | undefined} The archive, if this is Debian and the suite has that version.
 */
export function debianArchive(name, version, suite, folder) {
  if (!onDebian) return;
  if (!mirror() && isRoot()) succeeds("apt-get", ["-qq", "update"]);
  if (!mirror()) return void console.log("To fetch from Debian, first run: sudo apt-get update");
  mkdirSync(join(folder, "lists", "partial"), { recursive: true });
  mkdirSync(join(folder, "parts"));
  writeFileSync(join(folder, "list"), `deb-src [signed-by=${keyring}] ${mirror()} ${suite} main\n`);
  const options = [
    `Dir::Etc::SourceList=${folder}/list`,
    `Dir::Etc::SourceParts=${folder}/parts`,
    `Dir::State::Lists=${folder}/lists`,
    `Dir::Cache=${folder}`,
  ].flatMap((option) => ["-o", option]);
  /** @type {(...args: string[]) => boolean} */
  const apt = (...args) => succeeds("apt-get", ["-qq", ...options, ...args], folder);
  if (!apt("update") || !apt("source", "--download-only", name)) return;
  const archive = readdirSync(folder).find(
    (file) => /^[^_]+_([^+]+)(?:\+\w+)?\.orig\.tar\.\w+$/.exec(file)?.[1] === version,
  );
  return archive && join(folder, archive);
}
