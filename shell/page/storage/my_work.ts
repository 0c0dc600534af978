// The My work dialog: every document that this browser keeps, to open, rename, download or delete.

import type { Listed } from "#page-module";
import { tr, trCount, trLater } from "../../messages.ts";
import { afterWarning, type Dialog, openDialog } from "../dialog.ts";
import { button, element, row } from "../dom.ts";
import type { Page } from "../page.ts";
import { downloadSceneFile } from "../share/files.ts";
import { using } from "../share/snapshot.ts";
import type { Work } from "./work.ts";
import { timeText } from "./work_notices.ts";
import "./my_work.css";

const kinds = {
  scene: trLater("Scene"),
  attempt: trLater("Lesson"),
  "hand-in": trLater("Hand-in"),
  draft: trLater("Lesson draft"),
};

const nameOf = ({ name }: Listed): string => name || tr("Untitled");

function about({ kind, rows, steps, stepsDone, savedAt }: Listed): string {
  return [
    tr(kinds[kind]),
    kind === "attempt" &&
      steps > 0 &&
      tr("Steps done: {done} of {steps}", { done: stepsDone, steps }),
    (rows > 0 || savedAt > 0) && trCount("{count} row", "{count} rows", rows),
    savedAt > 0 && timeText(savedAt),
  ]
    .filter(Boolean)
    .join(" · ");
}

export async function downloadBackup(work: Work, id: string, name?: string): Promise<void> {
  await using(await work.backup(id), (snapshot) => downloadSceneFile(snapshot, name));
}

export function askToForget(page: Page, work: Work): void {
  const warning = {
    title: tr("Forget everything on this device?"),
    text: tr(
      "Every table, drawing, answer and draft that this browser keeps for the playground will be deleted, and its open tabs will start again. Files that you have downloaded stay.",
    ),
    go: tr("Forget everything"),
  };
  const forget = (): Promise<unknown> =>
    work
      .forget()
      .catch((error: Error) => page.notify(`${tr("Nothing was deleted.")} ${error.message}`));
  afterWarning(warning, () => void forget());
}

class MyWork {
  readonly #list = element("ul", { className: "my-work", tabIndex: -1 });
  readonly #help = element("p", { className: "muted" });
  readonly #dialog: Dialog;

  constructor(
    private readonly page: Page,
    private readonly work: Work,
    documents: Listed[],
  ) {
    const forget = button(tr("Forget everything on this device"), () => askToForget(page, work));
    this.#dialog = openDialog({
      title: tr("My work"),
      wide: true,
      body: [this.#help, this.#list],
      footer: [forget],
    });
    this.#show(documents);
  }

  #show(documents: Listed[]): void {
    this.#help.textContent =
      documents.length === 0
        ? tr(
            "Nothing yet. What you draw, import, answer or write will be kept here, in this browser.",
          )
        : tr(
            "Kept in this browser until you delete it. Download gives a full backup, with every column and both tasks, which Import opens. To give work to others, use Share.",
          );
    this.#list.replaceChildren(...documents.map((document) => this.#entry(document)));
  }

  /** Shows the list as `change` leaves it. */
  async #after(change: Promise<unknown>, focus?: string): Promise<void> {
    const shown = async (): Promise<void> => {
      await change.then(
        () => this.#dialog.showError(""),
        (error: Error) => this.#dialog.showError(error.message),
      );
      if (focus === undefined) return;
      this.#show(await this.work.list());
      const rows = [...this.#list.children] as HTMLElement[];
      const same = rows.find(({ dataset }) => dataset.id === focus);
      (same?.querySelector<HTMLElement>("button:enabled") ?? this.#list).focus();
    };
    await this.page.track(shown());
  }

  #entry(document: Listed): HTMLElement {
    const { id, onScreen, unstored } = document;
    const name = nameOf(document);
    const title = element("strong", {}, name);
    const named = (label: string, ariaLabel: string, run: () => unknown): HTMLButtonElement =>
      Object.assign(button(label, run, "quiet"), { ariaLabel });
    const open = named(tr("Open"), tr("Open {name}", { name }), () => {
      this.#dialog.close();
      void this.work.open(id);
    });
    const warning = {
      title: tr("Delete “{name}”?", { name }),
      text: tr("This cannot be undone."),
      go: tr("Delete"),
    };
    const actions = row(
      onScreen ? element("span", { className: "my-work-shown" }, tr("On screen")) : open,
      named(tr("Rename"), tr("Rename {name}", { name }), () => this.#rename(document, title)),
      named(tr("Download"), tr("Download {name}", { name }), () =>
        this.#after(downloadBackup(this.work, id, name)),
      ),
      named(tr("Delete"), tr("Delete {name}", { name }), () =>
        afterWarning(warning, () => void this.#after(this.work.remove(id), "")),
      ),
    );
    const words = element(
      "div",
      {},
      title,
      element("p", { className: "muted" }, about(document)),
      unstored &&
        element("p", { className: "my-work-unstored" }, tr("Not saved. Download it to keep it.")),
      !document.mayOpen &&
        element("p", { className: "muted" }, tr("This page could read its table.")),
    );
    open.classList.replace("quiet", "plain");
    open.disabled = !document.mayOpen;
    const made = element("li", {}, words, actions);
    made.dataset.id = id;
    return made;
  }

  #rename(document: Listed, title: HTMLElement): void {
    if (!title.isConnected) return;
    const value = nameOf(document);
    const input = element("input", { type: "text", value, maxLength: 200, ariaLabel: tr("Name") });
    const finish = (name: string): void => {
      input.onblur = null;
      input.replaceWith(title);
      if (name && name !== value) {
        title.textContent = name;
        void this.#after(this.work.rename(document.id, name), document.id);
      }
    };
    input.onblur = () => finish(input.value.trim());
    input.onkeydown = (event) => {
      if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
      event.preventDefault();
      finish(event.key === "Enter" ? input.value.trim() : "");
      title.closest("li")?.querySelector<HTMLElement>("button:enabled")?.focus();
    };
    title.replaceWith(input);
    input.select();
  }
}

export async function openMyWork(page: Page, work: Work): Promise<void> {
  new MyWork(page, work, await work.list());
}
