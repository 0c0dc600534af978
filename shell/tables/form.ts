// What the reader of each format takes and gives.
import type { Pace } from "./pace.ts";
import type { ReadTableOptions, TableNote } from "./types.ts";

/** Enough for `fileKind`. */
export const firstBytes = 1 << 16;

/** A file as saved. Its name is for messages, and tells IDX files for testing from the others. */
export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

export interface Source {
  bytes: Uint8Array;
  options: ReadTableOptions;
  pace: Pace;
}

/** What was found out about the file's form. */
export interface Form {
  encoding?: string;
  separator?: string | undefined;
  sheet?: string;
  sheets?: string[];
  notes: TableNote[];
}
