// A second file in, and the same file with the model's answers out.
import { tr } from "../../messages.ts";
import type { ReadFile } from "../../tables/read_file.ts";
import type { ReadTableOptions } from "../../tables/types.ts";
import { SheetRefusal } from "../../tables/workbook/choice.ts";
import { button, element, row } from "../dom.ts";
import { withRemedy } from "../import/notes.ts";
import { nameWithoutEnding, type Turns } from "../import/reading.ts";
import { howRead, partOf, readAsWritten, readByScene, refill } from "../import/second_file.ts";
import type { Page } from "../page.ts";
import { csvFile, fileName, type Made } from "./files.ts";

/** Runs the work, and downloads what it makes, if anything. */
export type Save = (make: (turns: Turns) => Promise<Made | undefined>) => Promise<void>;

/** Shows in `box` how the file is read. Of several sheets, the user says which is meant. */
export function predictFile(page: Page, file: File, box: HTMLElement, save: Save): Promise<void> {
  const predict = (options: ReadTableOptions, confirmed: boolean): Promise<void> =>
    save(async (turns) => {
      const offer = (read: ReadFile | undefined, sheets: string[] | undefined): void => {
        const go = button(tr("Predict this sheet"), () => predict(options, true), "primary");
        refill(
          box,
          element("p", { className: "table-title" }, file.name),
          howRead(read, sheets, options, (next) => void predict(next, false)),
          ...(read && (sheets?.length ?? 0) > 1 ? [row(go)] : []),
        );
        box.scrollIntoView({ block: "nearest" });
      };
      const first = await readAsWritten(page, file, options, partOf(turns, 0, 0.15)).catch(
        (error: unknown) => {
          const sheets = error instanceof SheetRefusal ? error.sheets : undefined;
          if (!turns.signal.aborted) offer(undefined, sheets);
          throw error;
        },
      );
      let read = first;
      try {
        if (!confirmed) offer(first, first.sheets);
        if (!confirmed && (first.sheets?.length ?? 0) > 1) return undefined;
        const source = { file, options, first, labelled: false };
        read = await readByScene(page, source, partOf(turns, 0.15, 0.3));
        const made = await csvFile(
          page.native.exportPredictions(read.file, first.file),
          fileName(nameWithoutEnding(file), "-predictions.csv"),
          partOf(turns, 0.3, 1),
        );
        return {
          file: made.file,
          notes: [...made.notes, ...read.notes],
          remedy: (remedy) => void predict(withRemedy(options, remedy), true),
        };
      } finally {
        for (const one of new Set([first, read])) one.file.delete();
      }
    });
  box.replaceChildren();
  return predict({}, false);
}
