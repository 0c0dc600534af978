// The languages inside this file, as tools/languages.mjs has packed them.
import type { PackedTranslations } from "#page-module";
import { unpack } from "../../unpack.ts";
import { byId } from "../dom.ts";

export interface Language {
  code: string;
  /** In the language itself. */
  name: string;
  decimal: string;
  group: string;
  forms: string;
  /** Where its texts are among the unpacked bytes, which begin with the keys. */
  start: number;
  end: number;
}

export const english: Language = {
  code: "en",
  name: "English",
  decimal: ".",
  group: ",",
  forms: "",
  start: 0,
  end: 0,
};

const inside: { languages: Language[]; keysEnd: number; packed: string } = JSON.parse(
  byId("languages").textContent,
);

export const languages = [english, ...inside.languages];

/** "de-AT" finds German, unless there is a file for Austria. */
export function findLanguage(tag: unknown): Language | undefined {
  const wanted = typeof tag === "string" ? tag.trim().toLowerCase().replaceAll("_", "-") : "";
  const named = (name?: string) => languages.find(({ code }) => code.toLowerCase() === name);
  return named(wanted) ?? named(wanted.split("-")[0]);
}

let unpacked: Promise<ArrayBuffer> | undefined;

/** Nothing is unpacked for a reader of English. */
export async function translationsOf(language: Language): Promise<PackedTranslations> {
  const { decimal, group, forms, start, end } = language;
  const none = new Uint8Array();
  if (language === english) return { decimal, group, forms, keys: none, texts: none };
  unpacked ??= unpack(inside.packed);
  const bytes = new Uint8Array(await unpacked);
  const [keys, texts] = [bytes.subarray(0, inside.keysEnd), bytes.subarray(start, end)];
  return { decimal, group, forms, keys, texts };
}
