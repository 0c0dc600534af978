// What the page says about saved work. Each notice goes when it is no longer true.

import type { EarlierWork, Listed } from "#page-module";
import { tr } from "../../messages.ts";
import { byId } from "../dom.ts";
import type { Page } from "../page.ts";
import type { Work } from "./work.ts";

/** The browser's own, such as "en-GB", if it is of the page's language. */
function localeOfDates(): string {
  const { lang } = document.documentElement;
  return navigator.languages.find((tag) => tag.startsWith(lang)) ?? lang;
}

export const timeText = (time: number): string =>
  new Date(time).toLocaleString(localeOfDates(), { dateStyle: "medium", timeStyle: "short" });

const documentOf = (id: string): string | undefined => id.split(".")[0];

export class WorkNotices {
  readonly #page: Page;
  readonly #work: Work;
  /** A notice about one document, while that is on screen. */
  #about?: { id: string; dismiss(): void };
  #risk?: { id: string; dismiss(): void };
  #dismissWayBack?: () => void;

  constructor(page: Page, work: Work) {
    this.#page = page;
    this.#work = work;
  }

  continuing({ id, name, savedAt }: EarlierWork | Listed): void {
    const startAfresh = (): void => {
      this.#page.native.startAfresh();
      this.#page.wake();
      this.#work.changed();
    };
    this.clear();
    const sentences = [
      tr("Continuing “{name}”, saved on this device on {time}.", { name, time: timeText(savedAt) }),
      this.#page.native.hasLeftAnswersBehind() &&
        tr("The lesson has changed. What no longer fits it is still in My work."),
    ];
    const dismiss = this.#page.notify(
      sentences.filter(Boolean).join(" "),
      { label: tr("Start afresh"), run: startAfresh },
      { label: tr("Forget everything"), run: () => this.#page.request("forget") },
    );
    this.#about = { id, dismiss };
    // Whoever goes on working has made their choice.
    byId("twins").addEventListener("pointerup", dismiss, { once: true });
  }

  continuingOnScreen(): void {
    const shown = this.#page.native.listing().find(({ onScreen }) => onScreen);
    if (shown) this.continuing(shown);
  }

  offer({ id }: EarlierWork): void {
    const run = (): void => void this.#work.open(id, false);
    this.clear();
    const text = tr("You have worked on this before.");
    this.#about = {
      id: "",
      dismiss: this.#page.notify(text, { label: tr("Continue that work"), run }),
    };
  }

  notSavedHere(): void {
    this.#page.notify(
      tr(
        "This address only names work that was saved in one browser. It is not saved here. To pass it on, use Share in that browser.",
      ),
    );
  }

  clear(): void {
    this.#about?.dismiss();
    this.#about = undefined;
  }

  /** `atRisk` is the id of work that storage has refused, or empty. */
  review(atRisk: string): void {
    const { native } = this.#page;
    const shown = native.currentId();
    if (this.#about?.id && documentOf(this.#about.id) !== documentOf(shown)) this.clear();
    if (atRisk !== (this.#risk?.id ?? "")) {
      this.#risk?.dismiss();
      const run = (): void =>
        this.#page.request(atRisk === native.currentId() ? "keep" : "my-work");
      const text = tr(
        "Not saved. This browser cannot keep your work, so save it before you leave.",
      );
      this.#risk = atRisk
        ? { id: atRisk, dismiss: this.#page.notify(text, { label: tr("Save as a file"), run }) }
        : undefined;
    }
    if (!native.hasLeftExercise()) {
      this.#dismissWayBack?.();
      this.#dismissWayBack = undefined;
    } else {
      this.#dismissWayBack ??= this.#page.notify(tr("You have left this page's exercise."), {
        label: tr("Back to the exercise"),
        run: () => void this.#work.begin(() => native.revisit()),
      });
    }
  }
}
