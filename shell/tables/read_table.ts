// The library's `readTable`: a file as plain arrays.
import type { TableFile } from "#library-module";
import type { NamedBytes } from "./form.ts";
import { cellEnd, type TableNative } from "./native.ts";
import { readFile } from "./read_file.ts";
import type { ReadTableOptions, Table, TableBytes } from "./types.ts";
import { oldSheetsOf } from "./workbook/xls.ts";

function numbersOf(file: TableFile, column: number): (number | null)[] {
  const cells = file.cells(column);
  // An array that has only ever held fractions keeps them unboxed, so any nulls come afterwards.
  const values: (number | null)[] = [0.5];
  values.length = cells.length;
  let gaps = 0;
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row] as number;
    values[row] = cell;
    if (Number.isNaN(cell)) gaps++;
  }
  return gaps === 0 ? values : values.map((cell) => (Number.isNaN(cell) ? null : cell));
}

function textsOf(file: TableFile, column: number): (string | null)[] {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const levels = decoder.decode(file.levels(column)).split(cellEnd);
  const cells = file.cells(column);
  const values = new Array<string | null>(cells.length);
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row] as number;
    values[row] = Number.isNaN(cell) ? null : (levels[cell] as string);
  }
  return values;
}

function asBytes(input: unknown): Uint8Array {
  // Not `instanceof`, which refuses a buffer that was made in another frame.
  if (Object.prototype.toString.call(input) === "[object ArrayBuffer]")
    return new Uint8Array(input as ArrayBuffer);
  if (ArrayBuffer.isView(input)) {
    return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  }
  const given = input === null ? "null" : typeof input;
  throw new Error(`bytes must be a Uint8Array of a file as saved, not ${given}.`);
}

function filesOf(input: unknown): NamedBytes[] {
  return Array.isArray(input) && input.length > 0 && typeof input[0] === "object"
    ? input.map((one, at) => ({ name: `bytes[${at}]`, bytes: asBytes(one) }))
    : [{ name: "bytes", bytes: asBytes(input) }];
}

export async function readTable(
  native: TableNative,
  bytes: TableBytes,
  options: ReadTableOptions = {},
): Promise<Table> {
  const request = { files: filesOf(bytes), options, pace: () => {}, oldSheetsOf };
  const { file, rowCount, columns, suggestion, notes } = await readFile(native, request);
  try {
    return {
      rowCount,
      columns: columns.map(({ name, kind }, at) =>
        kind === "text"
          ? { name, kind, values: textsOf(file, at) }
          : { name, kind, values: numbersOf(file, at) },
      ),
      task: suggestion.task,
      target: suggestion.target,
      targetIsGuess: suggestion.targetIsGuess,
      features: suggestion.features,
      notes: [
        ...[...notes, ...file.warnings()].map(({ text, doubtful }) => ({
          text,
          doubtful,
        })),
        ...columns
          .flatMap((_, at) => file.lookalikes(at))
          .map((text) => ({ text, doubtful: true })),
      ],
    };
  } finally {
    file.delete();
  }
}
