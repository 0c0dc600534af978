// The menu of languages, each under its own name.
import { tr } from "../../messages.ts";
import { openDialog } from "../dialog.ts";
import { field, select } from "../dom.ts";
import type { Page } from "../page.ts";
import { english, findLanguage, languages } from "./catalogues.ts";
import { currentLanguage, useLanguage } from "./index.ts";
import { keepForGood } from "./preference.ts";

/** Opens a dialog that starts with the menu, and opens it afresh in each language that is picked. */
export function openWithLanguages(
  page: Page,
  title: () => string,
  rest: () => Node[],
): HTMLElement {
  const pick = async (code: string): Promise<void> => {
    const language = findLanguage(code) ?? english;
    keepForGood(language);
    await useLanguage(page, language);
    if (!dialog.element.open) return;
    dialog.close();
    openWithLanguages(page, title, rest).focus();
  };
  const choices = languages.map(({ code, name }) => ({ value: code, label: name }));
  const menu = select(choices, currentLanguage().code, (code) => void page.track(pick(code)));
  for (const option of menu.options) option.lang = option.value;
  const caveat = tr("A model made the translations. No native speaker has reviewed them.");
  const labelled = field(tr("Language"), menu, caveat);
  labelled.classList.add("language");
  const dialog = openDialog({ title: title(), body: [labelled, ...rest()] });
  return menu;
}

export function installLanguageMenu(page: Page): void {
  const open = (): HTMLElement =>
    openWithLanguages(
      page,
      () => tr("Language"),
      () => [],
    );
  page.onRequest("language", () => open().focus());
}
