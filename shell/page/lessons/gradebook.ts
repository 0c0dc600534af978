// The gradebook's dialog. It keeps its hand-ins while closed, for a look at a student's scene.
import "./gradebook.css";
import type { Book, BookColumn, Listed, Snapshot } from "#page-module";
import { problemOf } from "../../calls.ts";
import {
  type Collected,
  handInBytes,
  type Marked,
  markFiles,
} from "../../homework/hand_in_files.ts";
import { tr, trCount } from "../../messages.ts";
import { type Pace, within } from "../../tables/pace.ts";
import { type Dialog, openDialog } from "../dialog.ts";
import { button, element, field, row, stack } from "../dom.ts";
import { DialogWork } from "../import/progress.ts";
import type { Page } from "../page.ts";
import { fileStem } from "../share/files.ts";
import { using } from "../share/snapshot.ts";
import { readMarks, writeMark } from "../storage/database.ts";
import type { Work } from "../storage/work.ts";
import { download } from "../transfer.ts";
import { droppedFiles, pickedFiles } from "./collect_files.ts";
import { stepTable, studentRow, studentTable } from "./gradebook_tables.ts";

/** Students on one page of the table. More would make the browser slow to lay it out. */
const pageSize = 250;

/** Somewhere that the teacher's copy can come from. */
interface Source {
  label: string;
  open(): Promise<Snapshot>;
}

export class Gradebook {
  readonly #lessons = element("select");
  readonly #steps = element("div");
  readonly #results = stack();
  readonly #csv = button("", () => this.#download(), "primary");
  readonly #clear = button("", () => this.#startAgain([]));
  /** The marks for written answers as they were typed, by `answerKey`. */
  readonly #written = new Map<string, string>();
  #sources: Source[] = [];
  #ownFile?: Source;
  #collected: Collected[] = [];
  #marked: Marked = { files: [], unmarked: [] };
  #book?: Book;
  #dialog?: Dialog;
  #turns?: DialogWork;
  #running = Promise.resolve();
  #firstRow = 0;
  #dismissWayBack?: () => void;

  constructor(
    private readonly page: Page,
    private readonly work: Work,
    private readonly leaveLesson: () => void,
  ) {
    this.#lessons.onchange = () => this.#startAgain(this.#collected);
  }

  /** Marks everything again, since a draft may have been corrected. */
  open(drafts: Listed[]): void {
    const { native } = this.page;
    const chosen = this.#sources[this.#lessons.selectedIndex]?.label;
    this.#offer(
      [
        ...(this.#ownFile ? [this.#ownFile] : []),
        ...drafts.map(({ id, name }) => ({
          label: name || tr("Untitled"),
          open: () => this.work.backup(id),
        })),
        ...native.lessonCards().map(({ key, title }) => ({
          label: tr("Built in: {title}", { title }),
          open: async () => native.snapshotOfLesson(key),
        })),
      ],
      chosen,
    );
    this.#show();
    this.#startAgain(this.#collected);
  }

  #offer(sources: Source[], chosen?: string): void {
    this.#sources = sources;
    this.#lessons.replaceChildren(...sources.map(({ label }) => element("option", {}, label)));
    this.#lessons.selectedIndex = Math.max(
      sources.findIndex(({ label }) => label === chosen),
      0,
    );
  }

  #show(): void {
    this.#dismissWayBack?.();
    this.#csv.textContent = tr("Download CSV");
    this.#clear.textContent = tr("Clear");
    const picker = (label: string, use: (files: Collected[]) => void, ofFolder = false) =>
      button(label, async () => use(await pickedFiles(ofFolder)));
    const add = (files: Collected[]): void => this.#add(Promise.resolve(files));
    const listening = new AbortController();
    this.#dialog = openDialog({
      title: tr("Gradebook"),
      wide: true,
      body: [
        element(
          "div",
          { className: "book-lesson" },
          field(tr("Your copy of the lesson"), this.#lessons),
          picker(tr("Open your copy"), ([file]) => file && this.#useOwnFile(file)),
        ),
        element(
          "div",
          { className: "book-drop row" },
          element("p", {}, tr("Drop hand-ins, a folder or your platform's zip here.")),
          row(picker(tr("Choose files"), add), picker(tr("Choose a folder"), add, true)),
        ),
        this.#results,
      ],
      footer: [this.#clear, this.#csv],
      onClose: () => listening.abort(),
    });
    this.#dialog.element.classList.add("book");
    this.#turns = new DialogWork(this.page, this.#dialog);
    // Before the page's own listeners, which would import the file as a table.
    for (const type of ["dragover", "drop"] as const) {
      const take = (event: DragEvent): void => {
        event.preventDefault();
        event.stopPropagation();
        if (type === "drop" && event.dataTransfer) this.#add(droppedFiles(event.dataTransfer));
      };
      addEventListener(type, take, { capture: true, signal: listening.signal });
    }
  }

  /** One piece of work after another, so that a second drop does not cut the first short. */
  #run(work: (pace: Pace) => Promise<void>): void {
    const next = async (): Promise<void> => {
      if (!this.#dialog?.element.open) return;
      await this.#turns?.run(tr("Marking"), async ({ pace }) => {
        this.#csv.disabled = true;
        this.#results.replaceChildren();
        try {
          await work(within(pace, 0, 0.9));
        } finally {
          // After Stop too, what has been marked is shown.
          await this.#restoreWritten();
          await this.#showResults();
        }
      });
    };
    this.#running = this.page.track(this.#running.then(next));
  }

  #useOwnFile(file: Collected): void {
    const { native } = this.page;
    const others = this.#sources.filter((source) => source !== this.#ownFile);
    this.#ownFile = {
      label: file.name,
      open: async () => native.snapshotOfLessonFile(await handInBytes(native, file)),
    };
    this.#offer([this.#ownFile, ...others]);
    this.#startAgain(this.#collected);
  }

  #startAgain(collected: Collected[]): void {
    const { native } = this.page;
    this.#run(async (pace) => {
      this.#book?.delete();
      this.#book = undefined;
      this.#collected = collected;
      this.#marked = { files: [], unmarked: [] };
      this.#firstRow = 0;
      const source = this.#sources[this.#lessons.selectedIndex] as Source;
      this.#book = await using(await source.open(), async (copy) => native.openBook(copy));
      await markFiles(native, this.#book, collected, this.#marked, pace);
    });
  }

  #add(arriving: Promise<Collected[]>): void {
    this.#run(async (pace) => {
      const files = await arriving;
      if (this.#book) await markFiles(this.page.native, this.#book, files, this.#marked, pace);
      this.#collected.push(...files);
      if (!this.#book) throw new Error(tr("Choose your copy of the lesson first."));
    });
  }

  async #restoreWritten(): Promise<void> {
    const book = this.#book;
    const steps = book?.columns().filter(({ isWritten }) => isWritten) ?? [];
    if (!book || steps.length === 0) return;
    const stored = await readMarks().catch(() => new Map<string, string>());
    for (let position = 0; position < book.size(); position++) {
      for (const { step } of steps) {
        const key = book.answerKey(position, step);
        const typed = this.#written.get(key) ?? stored.get(key);
        // A mark that is more than the step is now worth has to be given again.
        if (typed) problemOf(() => book.setMark(position, step, typed));
      }
    }
  }

  async #showResults(): Promise<void> {
    const book = this.#book;
    const count = book?.size() ?? 0;
    const { unmarked } = this.#marked;
    this.#csv.disabled = count === 0;
    this.#clear.disabled = count + unmarked.length === 0;
    const faults = element(
      "details",
      { className: "note", open: unmarked.length <= 5 },
      element(
        "summary",
        {},
        trCount("{count} file was not marked.", "{count} files were not marked.", unmarked.length),
      ),
      ...unmarked.map(({ name, problem }) =>
        element("p", {}, element("strong", {}, name), " ", problem),
      ),
    );
    this.#results.replaceChildren(...(unmarked.length > 0 ? [faults] : []));
    if (!book || count === 0) return;
    const columns = book.columns();
    const body = element("tbody");
    const heading = trCount("{count} hand-in", "{count} hand-ins", count);
    this.#steps.replaceChildren(stepTable(columns, count));
    this.#results.append(
      element("h3", {}, heading),
      this.#steps,
      ...(count > pageSize ? [this.#pages(count)] : []),
      studentTable(columns, body),
    );
    const end = Math.min(count, this.#firstRow + pageSize);
    for (let position = this.#firstRow; position < end; position++) {
      body.append(this.#rowAt(book, position, columns));
      if (position % 25 === 24) await new Promise((resolve) => setTimeout(resolve));
    }
    this.page.announce(heading);
  }

  #pages(count: number): HTMLElement {
    const pages = Array.from({ length: Math.ceil(count / pageSize) }, (_, page) => {
      const first = page * pageSize;
      const made = button(`${first + 1}–${Math.min(count, first + pageSize)}`, () =>
        this.#run(async () => {
          this.#firstRow = first;
        }),
      );
      made.disabled = first === this.#firstRow;
      return made;
    });
    return row(...pages);
  }

  #rowAt(book: Book, position: number, columns: BookColumn[]): HTMLElement {
    const student = book.row(position);
    const report = (error: Error): void => this.#dialog?.showError(error.message);
    return studentRow(student, columns, {
      show: (step) =>
        void this.page.track(this.#showScene(book, student.number, step)).catch(report),
      setMark: (step, typed) => {
        const problem = problemOf(() => book.setMark(position, step, typed));
        this.#dialog?.showError(problem);
        if (problem) return undefined;
        this.#keepMark(book.answerKey(position, step), typed);
        this.#steps.replaceChildren(stepTable(book.columns(), book.size()));
        return book.row(position).total;
      },
    });
  }

  #keepMark(key: string, typed: string): void {
    this.#written.set(key, typed);
    void this.page
      .track(writeMark(key, typed))
      .catch(() =>
        this.#dialog?.showError(
          tr("This browser cannot keep your marks. Download the CSV before you leave."),
        ),
      );
  }

  async #showScene(book: Book, number: number, step?: number): Promise<void> {
    const bytes = await handInBytes(this.page.native, this.#marked.files[number] as Collected);
    await this.#running;
    this.work.takeOver(() => book.show(bytes, step));
    const focused = document.activeElement as HTMLElement;
    this.#dialog?.close();
    const run = (): void => {
      this.leaveLesson();
      this.#show();
      focused.focus();
    };
    this.#dismissWayBack = this.page.notify(tr("This is a student's scene."), {
      label: tr("Back to the gradebook"),
      run,
    });
  }

  #download(): void {
    const book = this.#book;
    if (book) download(`${fileStem(book.title())}-marks.csv`, book.csv(), "text/csv");
  }
}
