// Formatters, linters and the type checker.
//   node tools/lint.mjs                  checks everything
//   node tools/lint.mjs --fix            rewrites the files changed since the last commit, then checks them
//   node tools/lint.mjs --tidy FILES...  runs clang-tidy alone
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { linesOf, run } from "./process.mjs";
import { tidy } from "./tidy.mjs";
import { installNodePackages, tool } from "./toolchain.mjs";

const { values, positionals } = parseArgs({
  options: { fix: { type: "boolean" }, tidy: { type: "boolean" } },
  allowPositionals: true,
});

/** @returns {string[]} */
function chosenFiles() {
  if (positionals.length > 0) return positionals;
  const known = values.fix ? ["diff", "--name-only", "HEAD"] : ["ls-files"];
  const added = ["ls-files", "--others", "--exclude-standard"];
  return [...linesOf("git", known), ...linesOf("git", added)].filter((file) => existsSync(file));
}

const files = chosenFiles();
const cpp = files.filter((file) => /\.[ch]pp$/.test(file));
installNodePackages();
if (!values.tidy) {
  const mode = values.fix ? ["-i"] : ["--dry-run", "--Werror"];
  if (cpp.length > 0) run(tool("checks", "clang-format"), [...mode, ...cpp]);
  const fix = values.fix ? ["--write"] : [];
  run("npx", [
    "biome",
    "check",
    "--error-on-warnings",
    "--no-errors-on-unmatched",
    ...fix,
    ...files,
  ]);
  run("npx", ["tsc"]);
  const python = files.filter((file) => file.endsWith(".py"));
  if (python.length > 0) {
    const ruff = tool("notebook", "ruff");
    run(ruff, ["format", "--quiet", ...(values.fix ? [] : ["--check"]), ...python]);
    run(ruff, ["check", "--quiet", ...(values.fix ? ["--fix"] : []), ...python]);
    run(tool("notebook", "mypy"), ["--no-error-summary"]);
  }
}
if (!values.fix) await tidy(cpp.filter((file) => file.endsWith(".cpp")));
