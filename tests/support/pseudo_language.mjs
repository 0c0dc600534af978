// A language for tests alone: English in brackets, a third longer. What shows without brackets was
// never marked for translation, and what is cut off will be in some real language too.
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { languagesElement, readCatalogue } from "../../tools/languages.mjs";
import { extract, sourceFiles } from "../../tools/messages.mjs";
import { python } from "../../tools/toolchain.mjs";
import { scratchFolder } from "./host.mjs";
import { pageFile } from "./page.mjs";

/** The page's font lacks these, so the browser draws every message, where a test can watch. */
export const [opening, closing] = ["⁅", "⁆"];

/** Vowels are doubled, spread over the text, until it is a third longer with its brackets. */
export function lengthened(english) {
  const words = english.replace(/\{\w+\}/g, "");
  const vowels = words.match(/[aeiou]/g)?.length ?? 0;
  const share = Math.max(words.length / 3 - 2, 0) / Math.max(vowels, 1);
  let owed = 0.5;
  const longer = english.replace(/\{\w+\}|[aeiou]/g, (piece) => {
    if (piece.length > 1) return piece;
    owed += share;
    const more = Math.floor(owed);
    owed -= more;
    return piece.repeat(1 + more);
  });
  return opening + longer + closing;
}

/** The address of a copy of the page whose only other language is this one, as `lang=de`. */
export function pseudoPage() {
  const entries = readCatalogue(extract(sourceFiles())).entries.map((entry) => ({
    ...entry,
    msgstr: [entry.msgid, entry.msgid_plural].filter(Boolean).map(lengthened),
  }));
  const catalogue = { code: "de", pluralForms: "nplurals=2; plural=(n != 1);", entries };
  const element = languagesElement([catalogue], { PATH: dirname(python()) });
  const file = join(scratchFolder(), "pseudo.html");
  const page = readFileSync(pageFile, "utf8");
  writeFileSync(
    file,
    page.replace(/<script id="languages"[^>]*>[^<]*<\/script>/, () => element),
  );
  return pathToFileURL(file).href;
}
