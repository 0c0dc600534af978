// Writes build/messages.pot, the template of every text for people, and brings each language's file
// up to it: `npm run messages`.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { languageFiles } from "./languages.mjs";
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
  ["core", "web", "shell", "assets/lessons"]
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .filter((file) => /\.(cpp|hpp|ts)$|^assets.*\.json$/.test(file))
    .sort();

/**
 * xgettext reads no JSON, so a lesson's texts are written out as calls. A figure such as
 * "{testScore k=1}" becomes the slot "{testScore_k_1}", as in `tr_builtin`.
 * @type {(file: string) => string}
 */
function asScript(file) {
  let calls = "";
  JSON.parse(readFileSync(join(root, file), "utf8"), (key, value) => {
    if (/^(title|summary|text|hint|feedback|explanation)$/.test(key)) {
      const text = String(value).replace(/(?<=\{)[^{}]+(?=\})/g, (name) =>
        name.replace(/\W/g, "_"),
      );
      calls += `trIn("lesson", ${JSON.stringify(text)});\n`;
    }
    return value;
  });
  const script = `build/lessons/${basename(file, ".json")}.ts`;
  mkdirSync(join(root, "build/lessons"), { recursive: true });
  writeFileSync(join(root, script), calls);
  return script;
}

/** @type {(files: string[]) => string} Their messages, as a template in gettext's format. */
export function extract(files) {
  const options = [
    ...["--from-code=UTF-8", "--add-comments=Translators:", "--no-wrap", "--force-po"],
    ...["--package-name=knn-playground", "--output=-", "--keyword"],
    ...keywords.map((keyword) => `--keyword=${keyword}`),
  ];
  const sources = files.map((file) => (file.endsWith(".json") ? asScript(file) : file));
  const template = run(tool("gettext", "xgettext"), [...options, ...sources], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  // xgettext takes "95 % of" for a printf format, and msgmerge would then doubt its translations.
  return template.replace(/^#, \w+-format\n/gm, "");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  mkdirSync(join(root, "build"), { recursive: true });
  const template = join(root, "build", "messages.pot");
  writeFileSync(template, extract(sourceFiles()));
  console.log("Wrote build/messages.pot");
  const layout = ["--no-wrap", "--no-location"];
  for (const file of languageFiles()) {
    run(tool("gettext", "msgmerge"), [...layout, "--quiet", "-o", file, file, template]);
    run(tool("gettext", "msgattrib"), [...layout, "--no-obsolete", "-o", file, file]);
    run(tool("gettext", "msgfmt"), ["--statistics", "--verbose", "-o", `${template}.mo`, file]);
  }
}
