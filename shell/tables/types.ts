// What reading a table takes and gives.

/** A file as saved, or a list of IDX files: images with their labels, and perhaps a pair to test on. */
export type TableBytes = Uint8Array | ArrayBuffer | (Uint8Array | ArrayBuffer)[];

/** Whatever is left out is worked out from the file. */
export interface ReadTableOptions {
  /** A label that `TextDecoder` knows, such as "shift_jis". */
  encoding?: string;
  /** The name of a workbook's sheet. By default the one with the most cells. */
  sheet?: string;
  /** A space stands for any run of spaces and tabs. */
  separator?: "," | ";" | "\t" | " " | "|" | ":";
  /** The row that names the columns, counted from 1; 0 for none. */
  headerRow?: number;
  /** The decimal mark of numbers such as "1,234", which can be read both ways. */
  decimal?: "." | ",";
  /** By column number, from 0. */
  kinds?: Record<number, "number" | "text">;
  /** By column number: numbers such as -999 that stand for a missing value. */
  missing?: Record<number, number[]>;
  /** Text columns in which "NA" and the like are texts, and only an empty cell is missing. */
  keepWords?: number[];
  /** Drops each row that repeats an earlier one. */
  dropRepeats?: boolean;
}

/** Something that was skipped, assumed or changed. A `doubtful` one deserves a look. */
export interface TableNote {
  text: string;
  doubtful: boolean;
}

export type TableColumn =
  | { name: string; kind: "number"; values: (number | null)[] }
  | { name: string; kind: "text"; values: (string | null)[] };

export interface Table {
  rowCount: number;
  columns: TableColumn[];
  /** The suggested task, target and features. Columns count from 0. */
  task: "classification" | "regression";
  target: number;
  /** True when neither a flag in the file nor a column's name settles the target. */
  targetIsGuess: boolean;
  features: number[];
  notes: TableNote[];
}
