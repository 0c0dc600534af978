// The import dialog: first a way to give a file, then its preview. Only "Import" changes the scene.

import type { Remedy } from "#page-module";
import { problemOf } from "../../calls.ts";
import { tr } from "../../messages.ts";
import type { ReadFile } from "../../tables/read_file.ts";
import type { ReadTableOptions } from "../../tables/types.ts";
import { SheetRefusal } from "../../tables/workbook/choice.ts";
import { type Dialog, openDialog } from "../dialog.ts";
import { button, element, field } from "../dom.ts";
import type { Page } from "../page.ts";
import { pickFile } from "../transfer.ts";
import { ColumnChoice } from "./column_choice.ts";
import { withRemedy } from "./notes.ts";
import { preview } from "./preview.ts";
import { DialogWork } from "./progress.ts";
import { readOptionFields } from "./read_options.ts";
import { nameWithoutEnding, nextTask, readBlob, tableEndings } from "./reading.ts";

export const pastedFile = (text: string): File => new File([text], tr("Pasted cells"));

export class ImportDialog {
  readonly #dialog: Dialog;
  readonly #work: DialogWork;
  readonly #accept = button(tr("Import"), () => this.#load(), "primary");
  readonly #preview = element("div", { className: "stack" });
  readonly #howRead = element("details", {}, element("summary", {}, tr("How the file is read")));
  #shown: { file: File; read: ReadFile; columns: ColumnChoice } | undefined;

  /** `open` is given each file that is picked or pasted here. */
  constructor(
    private readonly page: Page,
    private readonly open: (file: File) => void,
    onClose: () => void,
  ) {
    this.#dialog = openDialog({
      title: tr("Import data"),
      wide: true,
      onClose: () => {
        this.#forget();
        onClose();
      },
    });
    this.#work = new DialogWork(page, this.#dialog);
    this.#askForFile();
  }

  close(): void {
    this.#dialog.close();
  }

  showError(text: string): void {
    this.#dialog.showError(text);
  }

  show(file: File): Promise<void> {
    this.#forget();
    this.#preview.replaceChildren(element("p", { className: "table-title" }, file.name));
    this.#howRead.open = false;
    this.#dialog.body.replaceChildren(this.#preview);
    this.#dialog.footer.replaceChildren(
      button(tr("Another file"), () => this.#pick()),
      button(tr("Cancel"), () => this.close()),
      this.#accept,
    );
    return this.#read(file, {});
  }

  #forget(): void {
    this.#shown?.read.file.delete();
    this.#shown = undefined;
  }

  async #pick(): Promise<void> {
    const file = await pickFile(`${tableEndings},.knn`);
    if (file) this.open(file);
  }

  #askForFile(): void {
    const cells = element("textarea", { className: "code", rows: 3 });
    const choose = button(tr("Choose a file"), () => this.#pick(), "primary");
    const kinds = tr("CSV, Excel, ODS, JSON, ARFF, Orange, libsvm, plain text or a saved scene.");
    this.#dialog.body.replaceChildren(
      element(
        "div",
        { className: "table-drop" },
        choose,
        element("p", {}, tr("or drop one anywhere on the page")),
        element("p", { className: "muted" }, kinds),
      ),
      field(tr("Or paste cells from a spreadsheet"), cells),
    );
    this.#dialog.footer.replaceChildren(
      button(tr("Read these cells"), () =>
        cells.value ? this.open(pastedFile(cells.value)) : cells.focus(),
      ),
    );
    choose.focus();
  }

  #read(file: File, options: ReadTableOptions): Promise<void> {
    const earlier = this.#shown;
    const names = (read?: ReadFile): string =>
      JSON.stringify(read?.columns.map(({ name }) => name));
    this.#forget();
    this.#accept.disabled = true;
    this.#preview.inert = true;
    return this.#work.run(tr("Reading"), async (turns) => {
      const read = await readBlob(this.page, file, options, turns).catch((error: unknown) => {
        if (!turns.signal.aborted) {
          this.#preview.replaceChildren(element("p", { className: "table-title" }, file.name));
          const sheets = error instanceof SheetRefusal ? error.sheets : undefined;
          this.#showOptions(file, undefined, sheets, options);
        }
        throw error;
      });
      await nextTask();
      if (turns.signal.aborted) return read.file.delete();
      const showProblem = (text: string): void => {
        this.showError(text);
        this.#accept.disabled = text !== "";
      };
      const kept = names(earlier?.read) === names(read) ? earlier?.columns.choice : undefined;
      const reread = (remedy: Remedy): void => void this.#read(file, withRemedy(options, remedy));
      const columns = new ColumnChoice(this.page, read, showProblem, reread, kept);
      this.#shown = { file, read, columns };
      this.#preview.replaceChildren(...preview(file.name, read, reread), columns.element);
      this.#preview.inert = false;
      this.#showOptions(file, read, read.sheets, options);
      if (!this.#howRead.open) this.#accept.focus();
    });
  }

  #showOptions(
    file: File,
    read: ReadFile | undefined,
    sheets: string[] | undefined,
    options: ReadTableOptions,
  ): void {
    const menus = (): HTMLElement[] => [...this.#howRead.querySelectorAll("select")];
    const focused = menus().indexOf(document.activeElement as HTMLElement);
    this.#howRead.children[1]?.remove();
    this.#howRead.append(
      readOptionFields(read, sheets, options, (next) => void this.#read(file, next)),
    );
    if (!this.#howRead.isConnected) this.#dialog.body.append(this.#howRead);
    menus()[focused]?.focus();
  }

  #load(): void {
    if (!this.#shown) return;
    const { file, read, columns } = this.#shown;
    const name = nameWithoutEnding(file);
    const problem = problemOf(() =>
      this.page.native.loadTable(read.file, name, columns.choice, "student"),
    );
    if (problem) return void this.showError(problem);
    this.close();
    this.page.wake();
    this.page.announce(tr("Imported {name}.", { name }));
  }
}
