// Which sheet of a workbook is read.

import type { TableFile } from "#library-module";
import { tr, trCount } from "../../messages.ts";
import type { Form } from "../form.ts";
import { isCancellation, type Pace } from "../pace.ts";
import type { TableNote } from "../types.ts";
import type { Sheet } from "./sheet.ts";

/** It names the workbook's sheets, so that another can be picked. */
export class SheetRefusal extends Error {
  constructor(
    cause: Error,
    readonly sheets: string[],
  ) {
    super(cause.message, { cause });
  }
}

function refusalNote(sheet: string, reason: string): TableNote {
  return {
    text: tr('Sheet "{sheet}" cannot be read. {reason}', { sheet, reason }),
    doubtful: true,
  };
}

function choiceNotes(sheet: string, count: number, chosen: boolean): TableNote[] {
  const text = trCount(
    'The workbook has {count} sheet, and this is "{sheet}".',
    'The workbook has {count} sheets, and this is "{sheet}".',
    count,
    { sheet },
  );
  return count > 1 ? [{ text, doubtful: !chosen }] : [];
}

/** The `chosen` sheet, or else the visible one with the most cells that `read` accepts. */
export async function readBestSheet<Read>(
  all: Sheet[],
  chosen: string | undefined,
  read: (add: (file: TableFile, pace: Pace) => Promise<Form>) => Promise<Read>,
): Promise<Read> {
  const filled = all.filter(({ filledCells, refusal }) => filledCells > 0 || refusal);
  const visible = filled.filter(({ hidden }) => !hidden);
  const offered = visible.length > 0 ? visible : filled;
  const sheets = offered.map(({ name }) => name);
  if (sheets.length === 0) throw new Error(tr("The workbook is empty."));
  const size = (sheet: Sheet): number => (sheet.refusal ? Number.MAX_VALUE : sheet.filledCells);
  const candidates =
    chosen === undefined
      ? [...offered].sort((a, b) => size(b) - size(a))
      : filled.filter(({ name }) => name === chosen);
  const refusals: TableNote[] = [];
  let first: Error | undefined;
  for (const sheet of candidates) {
    try {
      return await read(async (file, pace) => {
        await sheet.addTo(file, pace);
        const choice = choiceNotes(sheet.name, sheets.length, chosen !== undefined);
        return { sheet: sheet.name, sheets, notes: [...choice, ...refusals, ...sheet.notes()] };
      });
    } catch (error) {
      if (isCancellation(error)) throw error;
      first ??= error as Error;
      refusals.push(refusalNote(sheet.name, (error as Error).message));
    }
  }
  if (first) throw new SheetRefusal(first, sheets);
  throw new Error(`sheet must be one of ${JSON.stringify(sheets)}, not ${JSON.stringify(chosen)}.`);
}
