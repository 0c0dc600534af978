// Bringing data in: by the Import button, by dropping a file, or by pasting cells.
import { tr } from "../../messages.ts";
import type { Page } from "../page.ts";
import { isSceneFile, openSceneFile } from "../share/files.ts";
import type { Work } from "../storage/work.ts";
import { ImportDialog, pastedFile } from "./import_dialog.ts";
import { nameWithoutEnding, pagePace, readBlob } from "./reading.ts";
import "./tables.css";

function watchDrops(open: (files: File[]) => void, allowed: () => boolean): void {
  const hasFiles = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes("Files");
  const mark = (on: boolean): boolean => document.body.classList.toggle("table-dropping", on);
  // Left to the browser, a drop would replace the page with the file.
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(allowed());
  });
  addEventListener("dragleave", () => mark(false));
  addEventListener("drop", (event) => {
    mark(false);
    if (!hasFiles(event)) return;
    event.preventDefault();
    open([...(event.dataTransfer?.files ?? [])]);
  });
}

/** Spreadsheets also offer a picture of the copied cells, so text comes first. */
function pastedTable(data: DataTransfer): File | undefined {
  const text = data.getData("text/plain");
  return /[\r\n]/.test(text.trim()) ? pastedFile(text) : data.files[0];
}

export function installImport(page: Page, work: Work): void {
  let dialog: ImportDialog | undefined;
  const shownDialog = (): ImportDialog => {
    dialog ??= new ImportDialog(page, open, () => {
      dialog = undefined;
    });
    return dialog;
  };
  const refused = (): boolean => {
    if (page.native.mayImport()) return false;
    page.notify(tr("Import: locked in this exercise."));
    return true;
  };
  const openAny = async (files: File[]): Promise<void> => {
    const [file] = files;
    if (!file) return;
    if (!(await isSceneFile(page, file))) return refused() ? undefined : shownDialog().show(files);
    await work.begin(() => openSceneFile(page, file));
    dialog?.close();
  };
  function open(files: File[]): void {
    const report = ({ message }: Error): unknown =>
      dialog ? dialog.showError(message) : page.notify(message);
    void page.track(openAny(files).catch(report));
  }

  page.onRequest("import", () => refused() || shownDialog());
  watchDrops(open, () => page.native.mayImport());
  addEventListener("paste", (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    const elsewhere = dialog
      ? false
      : document.querySelector("dialog[open]") ||
        target.matches("textarea, input[type=text], input:not([type])");
    const file = elsewhere || !event.clipboardData ? undefined : pastedTable(event.clipboardData);
    if (!file) return;
    event.preventDefault();
    open([file]);
  });
}

/** Loads a host page's file as suggested, with no dialog. Rejects with the reason if it cannot. */
export async function loadHostTable(page: Page, file: File): Promise<void> {
  const { signal } = new AbortController();
  const read = await readBlob(page, [file], {}, { pace: pagePace(signal), signal });
  const notes = [...read.notes, ...read.file.warnings()];
  try {
    const choice = { ...read.suggestion, merge: false, testRows: "" };
    page.native.loadTable(read.file, nameWithoutEnding(file), choice, "author");
  } finally {
    read.file.delete();
  }
  page.wake();
  const doubts = notes.filter(({ doubtful }) => doubtful).slice(0, 3);
  if (doubts.length > 0) page.notify(doubts.map(({ text }) => text).join(" "));
}
