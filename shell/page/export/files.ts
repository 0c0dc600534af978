// Makes each file that the Export dialog offers.
import type { CsvExport, Remedy } from "#page-module";
import { runToEnd } from "../../tables/pace.ts";
import type { TableNote } from "../../tables/types.ts";
import type { Turns } from "../import/reading.ts";
import type { Page } from "../page.ts";
import { pngOf } from "./picture.ts";

export interface Made {
  file: File;
  notes: TableNote[];
  /** Makes the file again, with the remedy of one of the notes. */
  remedy?: (remedy: Remedy) => void;
}

export const fileName = (stem: string, ending: string): string =>
  `${stem.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "knn"}${ending}`;

/** Runs the job, and deletes it. */
export async function csvFile(job: CsvExport, name: string, turns: Turns): Promise<Made> {
  try {
    await runToEnd(job, turns.pace);
    const piece = 1 << 22;
    const parts: Blob[] = [];
    for (let start = 0; start < job.bytes().length; start += piece) {
      parts.push(new Blob([job.bytes().slice(start, start + piece)]));
      await turns.pace(1);
    }
    const file = new File(parts, name, { type: "text/csv" });
    return { file, notes: job.notes() };
  } finally {
    job.delete();
  }
}

export const pointsCsv = (page: Page, turns: Turns): Promise<Made> =>
  csvFile(page.native.exportPoints(), fileName(page.native.dataName(), "-points.csv"), turns);

/** All that is on the stage, or else the one `view` with that key. */
export async function plotPicture(page: Page, format: "png" | "svg", view = ""): Promise<Made> {
  const svg = page.native.stageSvg(view);
  const name = fileName(`${page.native.dataName()} ${view}`, `.${format}`);
  const file =
    format === "svg"
      ? new File([svg], name, { type: "image/svg+xml" })
      : new File([await pngOf(svg)], name, { type: "image/png" });
  return { file, notes: [] };
}
