// The dialog for a test set that is given: a second labelled file, or a condition on a column.
import { problemOf } from "../../calls.ts";
import { tr } from "../../messages.ts";
import type { ReadFile } from "../../tables/read_file.ts";
import type { ReadTableOptions } from "../../tables/types.ts";
import { SheetRefusal } from "../../tables/workbook/choice.ts";
import { type Dialog, openDialog } from "../dialog.ts";
import { button, element, field, freshId, row, select, stack } from "../dom.ts";
import type { Page } from "../page.ts";
import { pickFile } from "../transfer.ts";
import { noteList, withRemedy } from "./notes.ts";
import { preview } from "./preview.ts";
import { DialogWork } from "./progress.ts";
import { readBlob, tableEndings } from "./reading.ts";
import { howRead, partOf, readByScene, refill } from "./second_file.ts";

const byPosition = (labels: string[]) => labels.map((label, at) => ({ value: String(at), label }));

class TestSetDialog {
  readonly #dialog: Dialog;
  readonly #work: DialogWork;
  #read: ReadFile | undefined;

  constructor(private readonly page: Page) {
    this.#dialog = openDialog({ title: tr("Given test set"), onClose: () => this.#forget() });
    this.#work = new DialogWork(page, this.#dialog);
    const pick = button(tr("Choose a test file"), () => this.#pick());
    const help = tr("It needs the model's features and the right answers.");
    this.#dialog.body.append(
      ...(page.native.mayImport()
        ? [
            element("h3", {}, tr("A second file")),
            element("p", { className: "muted" }, help),
            row(pick),
          ]
        : []),
      element("h3", {}, tr("The rows that meet a condition")),
      this.#conditionForm(),
    );
  }

  #forget(): void {
    this.#read?.file.delete();
    this.#read = undefined;
  }

  #finish(change: () => void): void {
    const problem = problemOf(change);
    if (problem) {
      this.#dialog.showError(problem);
      return;
    }
    this.#dialog.close();
    this.page.wake();
  }

  #conditionForm(): HTMLElement {
    const { native } = this.page;
    const form = native.conditionForm();
    const texts = element("datalist", { id: freshId() });
    const holdsNumbers = (at: number): boolean => native.columnTexts(at).length === 0;
    const first = holdsNumbers(form.column) ? native.numberToEdit(form.value) : form.value;
    const value = element("input", { type: "text", value: first, oninput: () => show() });
    value.setAttribute("list", texts.id);
    const column = select(byPosition(form.columns), String(form.column), () => {
      suitSign();
      show();
    });
    const sign = select(byPosition(form.signs), String(form.sign), () => show());
    // Most texts have no order.
    const suitSign = (): void => {
      if (!holdsNumbers(column.selectedIndex)) sign.selectedIndex = form.signs.indexOf("=");
    };
    if (!form.isInUse) suitSign();
    const outcome = element("p", { className: "muted", role: "status" });
    const typed = (): string =>
      holdsNumbers(column.selectedIndex) ? native.numberToKeep(value.value) : value.value;
    const condition = (): string =>
      `${form.columns[column.selectedIndex]} ${form.signs[sign.selectedIndex]} ${typed()}`;
    const use = button(
      tr("Test on these rows"),
      () => this.#finish(() => native.setTestRows(condition())),
      "primary",
    );
    const show = (): void => {
      const offered = native.columnTexts(column.selectedIndex);
      texts.replaceChildren(...offered.map((text) => element("option", { value: text })));
      let summary = tr("For example, Year >= 2005.");
      const summarise = (): void => {
        summary = native.conditionSummary(condition());
      };
      const blank = value.value.trim() === "";
      const problem = blank ? "" : problemOf(summarise);
      outcome.textContent = problem || summary;
      use.disabled = blank || problem !== "";
    };
    value.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      // Otherwise the key would go on to press the button that gets the focus back.
      event.preventDefault();
      use.click();
    };
    show();
    if (form.isInUse) {
      const stop = (): void => this.#finish(() => native.setTestRows(""));
      this.#dialog.footer.append(button(tr("Use no given test set"), stop));
    }
    this.#dialog.footer.append(use);
    const fields = [
      field(tr("Column"), column),
      field(tr("Sign"), sign),
      field(tr("Value"), value),
    ];
    return stack(element("div", { className: "table-condition" }, ...fields), texts, outcome);
  }

  async #pick(): Promise<void> {
    const file = await pickFile(tableEndings);
    if (!file) return;
    this.#dialog.body.replaceChildren(element("p", { className: "table-title" }, file.name));
    await this.#show(file, {});
  }

  #show(file: File, options: ReadTableOptions): Promise<void> {
    const { page } = this;
    const { body, footer } = this.#dialog;
    const add = (): void =>
      this.#finish(() => this.#read && page.native.addTestFile(this.#read.file));
    const accept = button(tr("Test on these rows"), add, "primary");
    accept.disabled = true;
    footer.replaceChildren(
      button(tr("Another file"), () => this.#pick()),
      accept,
    );
    this.#forget();
    const again = (next: ReadTableOptions): void => void this.#show(file, next);
    return this.#work.run(tr("Reading"), async (turns) => {
      let first: ReadFile | undefined;
      let read: ReadFile | undefined;
      try {
        first = await readBlob(page, file, options, partOf(turns, 0, 0.5));
        read = await readByScene(
          page,
          { file, options, first, labelled: true },
          partOf(turns, 0.5, 1),
        );
        turns.signal.throwIfAborted();
        refill(
          body,
          ...preview(file.name, read, (remedy) => again(withRemedy(options, remedy))),
          ...noteList(page.native.testFileNotes(read.file)),
          ...(page.native.conditionForm().isInUse
            ? [element("p", {}, tr("These rows replace the present test set."))]
            : []),
          howRead(read, read.sheets, options, again),
        );
        this.#read = read;
        accept.disabled = false;
        if (!body.contains(document.activeElement)) accept.focus();
      } catch (error) {
        const sheets = error instanceof SheetRefusal ? error.sheets : first?.sheets;
        const name = element("p", { className: "table-title" }, file.name);
        if (!turns.signal.aborted) refill(body, name, howRead(first, sheets, options, again));
        throw error;
      } finally {
        for (const one of new Set([first, read])) if (one !== this.#read) one?.file.delete();
      }
    });
  }
}

export function installTestSet(page: Page): void {
  page.onRequest("test-set", () => new TestSetDialog(page));
}
