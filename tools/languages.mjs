// Compiles the gettext files of assets/languages for the page. core/text/translations.hpp has the
// layout of the result.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { po } from "gettext-parser";
import { root } from "./process.mjs";
import { packed } from "./xz.mjs";

/**
 * @typedef {import("gettext-parser").GetTextTranslation} Entry
 * @typedef {{ code: string, pluralForms: string, entries: Entry[] }} Catalogue
 */

const folder = join(root, "assets", "languages");

/** @type {() => string[]} */
export const languageFiles = () =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith(".po"))
    .sort()
    .map((name) => join(folder, name));

/** @type {(text: string) => Catalogue} */
export function readCatalogue(text) {
  const { headers, translations } = po.parse(text);
  const entries = Object.values(translations).flatMap((context) => Object.values(context));
  return {
    code: (headers.Language ?? "").replace("_", "-"),
    pluralForms: headers["Plural-Forms"] ?? "",
    entries: entries.filter(({ msgid }) => msgid !== ""),
  };
}

/** @type {(entry: Entry) => string} */
export const idOf = ({ msgctxt = "", msgid }) => `${msgctxt}\x04${msgid}`;

/** @type {(text: string) => string[]} Each once, in the order in which they first appear. */
export const slotsOf = (text) => [...new Set(text.match(/\{\w+\}/g))];

/** @type {(entry: Entry) => boolean} A fuzzy entry is msgmerge's guess. */
export const isTranslated = ({ msgstr, comments }) =>
  msgstr.every(Boolean) && !comments?.flag?.includes("fuzzy");

/** @type {(id: string) => number} */
const keyOf = (id) =>
  Buffer.from(id).reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 2166136261) >>> 0;

/** The page's font has no narrow no-break space. @type {(text: string) => string} */
const withWideSpaces = (text) => text.replaceAll("\u202f", "\u00a0");

/** @type {(entry: Entry | undefined) => string} */
function compiledText(entry) {
  if (!entry || !isTranslated(entry)) return "";
  const { msgid, msgid_plural: plural, msgstr } = entry;
  const values = slotsOf(plural ?? msgid).filter((slot) => !plural || slot !== "{count}");
  const slots = plural ? [...values, "{count}"] : values;
  return withWideSpaces(msgstr.join("\x01")).replace(/\{\w+\}/g, (slot) => {
    const place = slots.indexOf(slot);
    if (place < 0 || place > 15) throw new Error(`"${msgstr[0]}" cannot have the slot ${slot}.`);
    return String.fromCharCode(16 + place);
  });
}

/** @type {(catalogue: Catalogue) => string} The plural form of each count below 200. */
export function formsOf({ code, pluralForms }) {
  const rule = /plural=([n\d\s()?:%<>=!&|]+);?$/.exec(pluralForms)?.[1];
  if (!rule) throw new Error(`The language "${code}" has no usable Plural-Forms header.`);
  // A rule is an expression in C, and one of these few characters means the same in JavaScript.
  const formOf = new Function("n", `return Number(${rule})`);
  return Array.from({ length: 200 }, (_, count) => formOf(count)).join("");
}

/** The language's own name and number marks, from Unicode's CLDR. @param {string} code */
function customsOf(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  const parts = new Intl.NumberFormat(code, { numberingSystem: "latn" }).formatToParts(10000.5);
  /** @type {(wanted: string) => string} */
  const mark = (wanted) => withWideSpaces(parts.find(({ type }) => type === wanted)?.value ?? "");
  const capitalised = name.replace(/^./, (first) => first.toLocaleUpperCase(code));
  return { name: capitalised, decimal: mark("decimal"), group: mark("group") };
}

/** @type {(catalogues: Catalogue[], env: NodeJS.ProcessEnv) => string} For shell/page/language. */
export function languagesElement(catalogues, env) {
  const ids = [...new Set(catalogues.flatMap(({ entries }) => entries.map(idOf)))];
  const keys = Uint32Array.from(ids, keyOf);
  if (new Set(keys).size < ids.length) throw new Error("Two messages have one hash: reword one.");
  const parts = [Buffer.from(keys.buffer)];
  let end = keys.byteLength;
  const languages = catalogues.map((catalogue) => {
    const byId = new Map(catalogue.entries.map((entry) => [idOf(entry), entry]));
    const texts = Buffer.from(ids.map((id) => `${compiledText(byId.get(id))}\0`).join(""));
    parts.push(texts);
    end += texts.length;
    const { code } = catalogue;
    return { code, ...customsOf(code), forms: formsOf(catalogue), start: end - texts.length, end };
  });
  const all = { languages, keysEnd: keys.byteLength, packed: packed(Buffer.concat(parts), env) };
  return `<script id="languages" type="application/json">${JSON.stringify(all)}</script>`;
}

/** @type {() => Catalogue[]} */
export const allCatalogues = () =>
  languageFiles().map((file) => readCatalogue(readFileSync(file, "utf8")));
