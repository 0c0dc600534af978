// Reads a second file by the columns of the scene's table, so that a code such as 01 stays a code.
import { tr } from "../../messages.ts";
import { within } from "../../tables/pace.ts";
import type { ReadFile } from "../../tables/read_file.ts";
import type { ReadTableOptions } from "../../tables/types.ts";
import { element } from "../dom.ts";
import type { Page } from "../page.ts";
import { readOptionFields } from "./read_options.ts";
import { readBlob, type Turns } from "./reading.ts";

type Kind = "number" | "text";

/** Text is kept whole, "NA" included: only the scene's column can say what that means. */
function withKinds(options: ReadTableOptions, kinds: Kind[]): ReadTableOptions {
  const keepWords = kinds.flatMap((kind, at) => (kind === "text" ? [at] : []));
  return { ...options, kinds: { ...kinds }, keepWords };
}

export const partOf = (turns: Turns, from: number, to: number): Turns => ({
  ...turns,
  pace: within(turns.pace, from, to),
});

/** Every cell as it was written. */
export function readAsWritten(
  page: Page,
  file: File,
  options: ReadTableOptions,
  turns: Turns,
): Promise<ReadFile> {
  const texts = new Array<Kind>(page.native.maxColumns()).fill("text");
  return readBlob(page, file, withKinds(options, texts), turns);
}

/**
 * Reads the file again, now that `first` has told its columns. Gives `first` itself if that was all
 * numbers and should be. Throws if the file lacks a column that the model needs.
 */
export async function readByScene(
  page: Page,
  source: { file: File; options: ReadTableOptions; first: ReadFile; labelled: boolean },
  turns: Turns,
): Promise<ReadFile> {
  const { file, options, first, labelled } = source;
  const kinds = page.native.secondFileKinds(first.file, labelled);
  if (first.columns.every(({ kind }, at) => kind === "number" && kinds[at] === kind)) return first;
  const sheet = first.sheet === undefined ? {} : { sheet: first.sheet };
  const read = await readBlob(page, file, withKinds({ ...options, ...sheet }, kinds), turns);
  const onKeptWords = (note: object): boolean =>
    "remedy" in note && (note.remedy as { kind: string }).kind === "words-as-missing";
  return { ...read, notes: read.notes.filter((note) => !onKeptWords(note)) };
}

/** The menus for the sheet, the separator and so on. The scene decides what the columns hold. */
export function howRead(
  read: ReadFile | undefined,
  sheets: string[] | undefined,
  options: ReadTableOptions,
  change: (options: ReadTableOptions) => void,
): HTMLElement {
  const open = (sheets?.length ?? 0) > 1 || Object.keys(options).length > 0;
  return element(
    "details",
    { open },
    element("summary", {}, tr("How the file is read")),
    readOptionFields(read, sheets, options, change, false),
  );
}

/** Replaces what `box` shows, and keeps the focus on the menu that had it. */
export function refill(box: HTMLElement, ...parts: HTMLElement[]): void {
  const menus = (): HTMLElement[] => [...box.querySelectorAll("select")];
  const focused = menus().indexOf(document.activeElement as HTMLElement);
  box.replaceChildren(...parts);
  menus()[focused]?.focus();
}
