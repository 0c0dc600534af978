// Puts the page into a language. Whatever keeps words on screen hears of it by `onLanguage`.

import type { Native } from "#page-module";
import { tr } from "../../messages.ts";
import { byId } from "../dom.ts";
import { isFramed } from "../host/frame.ts";
import { clearNotices } from "../notices.ts";
import type { Page } from "../page.ts";
import { linkEntries } from "../share/links.ts";
import { english, findLanguage, type Language, languages, translationsOf } from "./catalogues.ts";
import { inEnglish } from "./english.ts";
import { keepForTab, startingLanguage, tagIn } from "./preference.ts";

let current = english;

export const currentLanguage = (): Language => current;

export const onLanguage = (page: Page, listener: () => void): void =>
  page.onRequest("new-language", listener);

/** False if another language was asked for meanwhile. */
async function load(native: Native, language: Language): Promise<boolean> {
  current = language;
  const translations = await translationsOf(language);
  if (current !== language) return false;
  native.useTranslations(translations);
  document.documentElement.lang = language.code;
  document.title = byId("title").textContent = tr("k-NN Playground");
  return true;
}

export const loadStartingLanguage = (native: Native): Promise<unknown> =>
  load(native, startingLanguage());

export async function useLanguage(page: Page, language: Language): Promise<void> {
  keepForTab(language);
  if (language === current || !(await page.track(load(page.native, language)))) return;
  clearNotices();
  page.request("new-language");
  page.wake();
}

function refusal(tag: unknown): string {
  const keys = languages.map(({ code }) => code).join(", ");
  const value = JSON.stringify(tag)?.slice(0, 60) ?? "undefined";
  return tr("{control} must be {keys}, not {value}.", { control: "lang", keys, value });
}

/** Heeds the `lang` among a link's keys, if there is one. */
export function followKeys(page: Page, fragment: string): void {
  const tag = tagIn(fragment);
  const language = findLanguage(tag);
  if (language) void page.track(useLanguage(page, language));
  // A host may mark the element with the language of its own page, which this may not have.
  else if (tag && !isFramed) page.notify(`${tr("Part of the link was not used.")} ${refusal(tag)}`);
}

/** A program's patch, which may hold `lang`. `apply` gets the rest. If either is bad, nothing changes. */
export function applyPatch(page: Page, patch: unknown, apply: (rest: unknown) => void): void {
  const asks = typeof patch === "object" && patch !== null && "lang" in patch;
  const { lang, ...rest } = asks ? patch : { lang: undefined };
  const language = findLanguage(lang);
  inEnglish(page.native, () => {
    if (lang !== undefined && !language) throw new Error(refusal(lang));
    if (!asks || Object.keys(rest).length > 0) apply(asks ? rest : patch);
  });
  if (language) void page.track(useLanguage(page, language));
  page.wake();
}

/** Whether a new address asks for a language and for no other scene, so that the work stays. */
export function changesOnlyLanguage({ oldURL, newURL }: HashChangeEvent): boolean {
  const sceneOf = (address: string): string => String(linkEntries(new URL(address).hash));
  const asksLanguage = tagIn(new URL(newURL).hash) !== undefined;
  return asksLanguage && ["", sceneOf(oldURL)].includes(sceneOf(newURL));
}

export function installLanguage(page: Page): void {
  addEventListener("hashchange", ({ newURL }) => followKeys(page, new URL(newURL).hash));
  const tag = tagIn(location.hash);
  if (findLanguage(tag)) keepForTab(current);
  else followKeys(page, location.hash);
}
