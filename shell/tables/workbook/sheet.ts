// One sheet of a workbook, as the reader of any format fills it.

import type { TableFile } from "#library-module";
import { tr, trCount } from "../../messages.ts";
import { addRows, cellEnd, rowEnd, type TableNative } from "../native.ts";
import type { Pace } from "../pace.ts";
import type { TableNote } from "../types.ts";

/** Rows and columns count from 0. */
export interface Block {
  row: number;
  column: number;
  rows: number;
  columns: number;
}

export const damagedWorkbook = (cause?: unknown): Error =>
  new Error(
    tr(
      "This file is a damaged workbook, has a password, or is an archive that is not .xlsx or .ods.",
    ),
    {
      cause,
    },
  );

export class Sheet {
  filledCells = 0;
  /** Why it cannot be read. That is no fault of the other sheets. */
  refusal: Error | undefined;
  unsavedFormulas = 0;
  hasDurations = false;
  /** What only its format's reader has to say. */
  readonly remarks: TableNote[] = [];
  /** Empty cells and rows are holes. */
  readonly #rows: string[][] = [];
  /** Cells that stand for several. They are spread out only if this sheet is chosen. */
  readonly #copies: Block[] = [];
  #height = 0;
  #width = 0;

  constructor(
    private readonly native: TableNative,
    readonly name: string,
    readonly hidden: boolean,
  ) {}

  /** Gives the same text to a block of cells. */
  put(text: string, row: number, column: number, rows = 1, columns = 1): void {
    if (text === "" || !this.#reach(row + rows, column + columns)) return;
    this.#set(text, row, column);
    this.filledCells += rows * columns;
    if (rows * columns > 1) this.#copies.push({ row, column, rows, columns });
  }

  /** A merged cell holds for all its rows. One that spans columns is a title, and counts once. */
  merge(row: number, column: number, rows: number): void {
    if (rows > 1) this.#copies.push({ row, column, rows, columns: 1 });
  }

  async addTo(file: TableFile, pace: Pace): Promise<void> {
    if (this.refusal) throw this.refusal;
    await this.#spreadCopies(pace);
    const block = Math.ceil(20_000 / this.#width);
    for (let start = 0; start < this.#height; start += block) {
      const lines = Array.from(this.#rows.slice(start, start + block), (cells = []) => {
        cells.length = this.#width;
        return cells.join(cellEnd) + rowEnd;
      });
      addRows(file, lines.join(""));
      await pace(start / this.#height);
    }
  }

  notes(): TableNote[] {
    const unsaved = trCount(
      "{count} formula has no saved value, and counts as missing. Open the workbook in a spreadsheet and save it again.",
      "{count} formulas have no saved values, and count as missing. Open the workbook in a spreadsheet and save it again.",
      this.unsavedFormulas,
    );
    const durations = tr("Durations are read as numbers of seconds.");
    return [
      ...this.remarks,
      ...(this.unsavedFormulas > 0 ? [{ text: unsaved, doubtful: true }] : []),
      ...(this.hasDurations ? [{ text: durations, doubtful: false }] : []),
    ];
  }

  #set(text: string, row: number, column: number): void {
    const cells = this.#rows[row] ?? [];
    cells[column] = text;
    this.#rows[row] = cells;
  }

  /** False once the sheet is refused. */
  #reach(height: number, width: number): boolean {
    if (!this.refusal && !(height <= this.#height && width <= this.#width)) {
      this.#height = Math.max(this.#height, height);
      this.#width = Math.max(this.#width, width);
      try {
        if (!(height >= 1 && width >= 1)) throw damagedWorkbook();
        this.native.checkSheetSize(this.#height, this.#width);
      } catch (error) {
        this.refusal = error as Error;
      }
    }
    return !this.refusal;
  }

  async #spreadCopies(pace: Pace): Promise<void> {
    // Blocks do not overlap, except that a repeated cell may also be merged.
    let room = 2 * this.#height * this.#width;
    for (const { row, column, rows, columns } of this.#copies) {
      const text = this.#rows[row]?.[column];
      if (text === undefined) continue;
      for (let below = row; below < Math.min(row + rows, this.#height); below++) {
        for (let at = column; at < column + columns; at++) this.#set(text, below, at);
        room -= columns;
        if (below % 256 === 0) await pace(0);
      }
      if (room < 0) throw damagedWorkbook();
    }
  }
}
