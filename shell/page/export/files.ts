// Makes each file that the Export dialog offers.
import type { TableFile } from "#page-module";
import { runToEnd, within } from "../../tables/pace.ts";
import type { TableNote } from "../../tables/types.ts";
import { nameWithoutEnding, readBlob, type Turns } from "../import/reading.ts";
import type { Page } from "../page.ts";
import { pngOf } from "./picture.ts";

export interface Made {
  file: File;
  notes: TableNote[];
}

const fileName = (stem: string, ending: string): string =>
  `${stem.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "knn"}${ending}`;

async function csv(page: Page, name: string, turns: Turns, second?: TableFile): Promise<Made> {
  const job = second ? page.native.exportPredictions(second) : page.native.exportPoints();
  try {
    await runToEnd(job, turns.pace);
    const file = new File([job.bytes().slice()], name, { type: "text/csv" });
    return { file, notes: job.notes().map((text, at) => ({ text, doubtful: at > 0 })) };
  } finally {
    job.delete();
  }
}

export const pointsCsv = (page: Page, turns: Turns): Promise<Made> =>
  csv(page, fileName(page.native.dataName(), "-points.csv"), turns);

export async function predictionsCsv(page: Page, rows: File, turns: Turns): Promise<Made> {
  const part = (from: number, to: number): Turns => ({
    ...turns,
    pace: within(turns.pace, from, to),
  });
  const read = await readBlob(page, rows, {}, part(0, 0.2));
  try {
    const name = fileName(nameWithoutEnding(rows), "-predictions.csv");
    const { file, notes } = await csv(page, name, part(0.2, 1), read.file);
    return { file, notes: [...notes, ...read.notes] };
  } finally {
    read.file.delete();
  }
}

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
