// Which language the reader gets. It is theirs alone, so it is in no scene, link or file.
import { isFramed } from "../host/frame.ts";
import { english, findLanguage, type Language } from "./catalogues.ts";

const key = "knn-playground language";

type Store = "localStorage" | "sessionStorage";

function recall(store: Store): Language | undefined {
  try {
    return findLanguage(window[store].getItem(key));
  } catch {
    return undefined; // Storage is blocked.
  }
}

function remember(store: Store, language?: Language): void {
  try {
    if (language) window[store].setItem(key, language.code);
    else window[store].removeItem(key);
  } catch {
    // Storage is blocked.
  }
}

const ofBrowser = (): Language => navigator.languages.map(findLanguage).find(Boolean) ?? english;

/** The last `lang` among a link's keys. */
export const tagIn = (fragment: string): string | undefined =>
  new URLSearchParams(fragment.replace(/^#/, "").replaceAll("&amp;", "&")).getAll("lang").pop();

export function startingLanguage(): Language {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const ofTab = isFramed ? undefined : recall("sessionStorage");
  // After a reload, a link's `lang` may be older than what the reader chose in this tab.
  const asked = arrival?.type === "reload" && ofTab ? ofTab : findLanguage(tagIn(location.hash));
  return asked ?? ofTab ?? recall("localStorage") ?? ofBrowser();
}

/** For a language that a link or a program asked for. A frame's host asks again each time. */
export function keepForTab(language: Language): void {
  if (!isFramed) remember("sessionStorage", language);
}

/** For the reader's own choice. Choosing the browser's language goes back to following it. */
export function keepForGood(language: Language): void {
  remember("localStorage", language === ofBrowser() ? undefined : language);
}

export function forgetLanguage(): void {
  remember("localStorage");
  remember("sessionStorage");
}
