// The import dialog: first a way to give a file, then its preview. Only "Import" changes the scene.

import type { Remedy } from "#page-module";
import { problemOf } from "../../calls.ts";
import { tr } from "../../messages.ts";
import { FileLacking } from "../../tables/idx.ts";
import type { ReadFile } from "../../tables/read_file.ts";
import type { ReadTableOptions } from "../../tables/types.ts";
import { SheetRefusal } from "../../tables/workbook/choice.ts";
import { type Dialog, openDialog } from "../dialog.ts";
import { button, element, field } from "../dom.ts";
import type { Page } from "../page.ts";
import { pickFiles } from "../transfer.ts";
import { ColumnChoice } from "./column_choice.ts";
import { withRemedy } from "./notes.ts";
import { preview } from "./preview.ts";
import { DialogWork } from "./progress.ts";
import { readOptionFields } from "./read_options.ts";
import { isIdxFile, nameWithoutEnding, nextTask, readBlob } from "./reading.ts";

export const pastedFile = (text: string): File => new File([text], tr("Pasted cells"));

const namesOf = (files: File[]): string => files.map(({ name }) => name).join(", ");

const titleOf = (files: File[]): HTMLElement =>
  element("p", { className: "table-title" }, namesOf(files));

export class ImportDialog {
  readonly #dialog: Dialog;
  readonly #work: DialogWork;
  readonly #accept = button(tr("Import"), () => this.#load(), "primary");
  readonly #preview = element("div", { className: "stack" });
  readonly #howRead = element("details", {}, element("summary", {}, tr("How the file is read")));
  #shown: { files: File[]; read: ReadFile; columns: ColumnChoice } | undefined;
  /** Images and labels may come one after another, so IDX files add up until the dialog closes. */
  #idxFiles: File[] = [];

  /** `open` is given the files that are picked or pasted here. */
  constructor(
    private readonly page: Page,
    private readonly open: (files: File[]) => void,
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

  /** The IDX files among them, or else the first. */
  async show(given: File[]): Promise<void> {
    const areIdx = await Promise.all(given.map((file) => isIdxFile(this.page, file)));
    if (!this.#dialog.element.open) return;
    const added = given.filter((_, at) => areIdx[at]);
    const earlier = this.#idxFiles.filter((kept) => !added.some(({ name }) => name === kept.name));
    this.#idxFiles = added.length > 0 ? [...earlier, ...added] : [];
    const files = added.length > 0 ? this.#idxFiles : given.slice(0, 1);
    this.#forget();
    this.#preview.replaceChildren(titleOf(files));
    this.#howRead.open = false;
    this.#dialog.body.replaceChildren(this.#preview);
    this.#dialog.footer.replaceChildren(
      button(tr("Another file"), () => this.#pick()),
      button(tr("Cancel"), () => this.close()),
      this.#accept,
    );
    return this.#read(files, {}, () => {
      this.#idxFiles = earlier;
    });
  }

  #forget(): void {
    this.#shown?.read.file.delete();
    this.#shown = undefined;
  }

  async #pick(): Promise<void> {
    // No endings are listed, as IDX files have none.
    this.open(await pickFiles());
  }

  /** The place to drop a file on, with a button to choose one. */
  #dropZone(hint: string): HTMLElement {
    return element(
      "div",
      { className: "table-drop" },
      button(tr("Choose a file"), () => this.#pick(), "primary"),
      element("p", {}, tr("or drop one anywhere on the page")),
      hint && element("p", { className: "muted" }, hint),
    );
  }

  #askForFile(): void {
    const cells = element("textarea", { className: "code", rows: 3 });
    const zone = this.#dropZone(
      tr("CSV, Excel, ODS, JSON, ARFF, Orange, libsvm, IDX, plain text or a saved scene."),
    );
    this.#dialog.body.replaceChildren(zone, field(tr("Or paste cells from a spreadsheet"), cells));
    this.#dialog.footer.replaceChildren(
      button(tr("Read these cells"), () =>
        cells.value ? this.open([pastedFile(cells.value)]) : cells.focus(),
      ),
    );
    zone.querySelector("button")?.focus();
  }

  #askForPartner(files: File[], request: string): void {
    const zone = this.#dropZone("");
    this.#preview.replaceChildren(titleOf(files), element("p", {}, request), zone);
    this.#preview.inert = false;
    zone.querySelector("button")?.focus();
    this.page.announce(request);
  }

  #read(files: File[], options: ReadTableOptions, onRefusal = (): void => {}): Promise<void> {
    const areIdx = this.#idxFiles.length > 0;
    const earlier = this.#shown;
    const names = (read?: ReadFile): string =>
      JSON.stringify(read?.columns.map(({ name }) => name));
    this.#forget();
    this.#accept.disabled = true;
    this.#preview.inert = true;
    return this.#work.run(tr("Reading"), async (turns) => {
      const read = await readBlob(this.page, files, options, turns).catch((error: unknown) => {
        if (turns.signal.aborted) throw error;
        if (error instanceof FileLacking) return void this.#askForPartner(files, error.message);
        onRefusal();
        this.#preview.replaceChildren(titleOf(files));
        const sheets = error instanceof SheetRefusal ? error.sheets : undefined;
        if (!areIdx) this.#showOptions(files, undefined, sheets, options);
        throw error;
      });
      if (!read) return;
      await nextTask();
      if (turns.signal.aborted) return read.file.delete();
      const showProblem = (text: string): void => {
        this.showError(text);
        this.#accept.disabled = text !== "";
      };
      const kept = names(earlier?.read) === names(read) ? earlier?.columns.choice : undefined;
      const reread = (remedy: Remedy): void => void this.#read(files, withRemedy(options, remedy));
      const columns = new ColumnChoice(this.page, read, showProblem, reread, kept);
      this.#shown = { files, read, columns };
      this.#preview.replaceChildren(...preview(namesOf(files), read, reread), columns.element);
      this.#preview.inert = false;
      if (!areIdx) this.#showOptions(files, read, read.sheets, options);
      if (!this.#howRead.open) this.#accept.focus();
    });
  }

  #showOptions(
    files: File[],
    read: ReadFile | undefined,
    sheets: string[] | undefined,
    options: ReadTableOptions,
  ): void {
    const menus = (): HTMLElement[] => [...this.#howRead.querySelectorAll("select")];
    const focused = menus().indexOf(document.activeElement as HTMLElement);
    this.#howRead.children[1]?.remove();
    this.#howRead.append(
      readOptionFields(read, sheets, options, (next) => void this.#read(files, next)),
    );
    if (!this.#howRead.isConnected) this.#dialog.body.append(this.#howRead);
    menus()[focused]?.focus();
  }

  #load(): void {
    if (!this.#shown) return;
    const { files, read, columns } = this.#shown;
    const name = nameWithoutEnding(files.reduce((a, b) => (b.size > a.size ? b : a)));
    const problem = problemOf(() =>
      this.page.native.loadTable(read.file, name, columns.choice, "student"),
    );
    if (problem) return void this.showError(problem);
    this.close();
    this.page.wake();
    this.page.announce(tr("Imported {name}.", { name }));
  }
}
