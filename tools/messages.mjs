// Writes build/messages.pot, the template of every text for people: `npm run messages`.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { root, run } from "./process.mjs";
import { tool } from "./toolchain.mjs";

/** The functions of core/text/message.hpp and shell/messages.ts, with their texts' positions. */
const keywords = [
  ...["tr", "tr_later", "trLater"],
  ...["tr_in", "trIn", "tr_later_in", "trLaterIn"].map((name) => `${name}:1c,2`),
  ...["tr_count", "trCount"].map((name) => `${name}:1,2`),
];

/** @type {() => string[]} The files that can hold messages, from the root. */
export const sourceFiles = () =>
  ["core", "web", "shell"]
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .filter((file) => /\.(cpp|hpp|ts)$/.test(file))
    .sort();

/** @type {(files: string[]) => string} Their messages, as a template in gettext's format. */
export function extract(files) {
  const options = [
    ...["--from-code=UTF-8", "--add-comments=Translators:", "--no-wrap", "--force-po"],
    ...["--package-name=knn-playground", "--output=-", "--keyword"],
    ...keywords.map((keyword) => `--keyword=${keyword}`),
  ];
  return run(tool("gettext", "xgettext"), [...options, ...files], {
    stdio: ["ignore", "pipe", "inherit"],
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  mkdirSync(join(root, "build"), { recursive: true });
  writeFileSync(join(root, "build", "messages.pot"), extract(sourceFiles()));
  console.log("Wrote build/messages.pot");
}
