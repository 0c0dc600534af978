// Loops over callers' arrays, which would be slow a cell at a time from WebAssembly. They judge
// nothing: null becomes NaN, and whatever else is not a number becomes infinite. The core finds
// those, and says what is wrong.

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

const standIn = (value: unknown): number => (value === null ? Number.NaN : Infinity);

function numbers(list: ArrayLike<unknown>): Float64Array {
  if (list instanceof Float64Array) return list;
  const copy = new Float64Array(list.length);
  for (let i = 0; i < copy.length; i++) {
    const value = list[i];
    copy[i] = typeof value === "number" ? value : standIn(value);
  }
  return copy;
}

/** Row after row. A row of another length is all infinite. */
function flatten(rows: ArrayLike<unknown>, columns: number): Float64Array {
  const flat = new Float64Array(rows.length * columns);
  for (let row = 0, at = 0; at < flat.length; row++) {
    const cells = rows[row];
    const fits = isList(cells) && cells.length === columns;
    for (let column = 0; column < columns; column++) {
      const value = fits ? cells[column] : undefined;
      flat[at++] = typeof value === "number" ? value : standIn(value);
    }
  }
  return flat;
}

/** Copies `list` to `into` from `at` on. False at the first item that a byte cannot hold. */
function copyBytes(list: ArrayLike<unknown>, into: Uint8Array, at: number): boolean {
  if (list instanceof Uint8Array || list instanceof Uint8ClampedArray) {
    into.set(list, at);
    return true;
  }
  for (let i = 0; i < list.length; i++) {
    const value = list[i];
    if (typeof value !== "number" || (value & 255) !== value) return false;
    into[at + i] = value;
  }
  return true;
}

/** As `numbers`, or undefined unless all are whole numbers from 0 to 255. */
function bytes(list: ArrayLike<unknown>): Uint8Array | undefined {
  if (list instanceof Uint8Array) return list;
  const copy = new Uint8Array(list.length);
  return copyBytes(list, copy, 0) ? copy : undefined;
}

/** As `flatten`, or undefined unless all are whole numbers from 0 to 255. */
function flattenBytes(rows: ArrayLike<unknown>, columns: number): Uint8Array | undefined {
  const flat = new Uint8Array(rows.length * columns);
  for (let row = 0; row < rows.length; row++) {
    const cells = rows[row];
    if (!isList(cells) || cells.length !== columns || !copyBytes(cells, flat, row * columns))
      return undefined;
  }
  return flat;
}

/** Adds the values that `seen` lacks to it, and returns each value's position there. */
function encode(list: ArrayLike<unknown>, seen: unknown[]): Float64Array {
  const positions = new Map(seen.map((value, position) => [value, position]));
  const codes = new Float64Array(list.length);
  for (let i = 0; i < codes.length; i++) {
    const value = list[i];
    let position = positions.get(value);
    if (position === undefined) {
      position = seen.push(value) - 1;
      positions.set(value, position);
    }
    codes[i] = position;
  }
  return codes;
}

/** A value as a message quotes it. */
function shown(value: unknown, nested = false): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  }
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (!isList(value)) return "an object";
  if (nested || value.length > 6) return `an array of ${value.length}`;
  return `[${Array.from(value, (item) => shown(item, true)).join(", ")}]`;
}

/** Calls a caller's function. A throw must not unwind through WebAssembly, so it is returned. */
function attempt(
  callback: (values: number[]) => unknown,
  values: number[],
): { value: unknown } | { thrown: unknown } {
  try {
    return { value: callback(values) };
  } catch (thrown) {
    return { thrown };
  }
}

/** A flat list as `count` arrays of equal length. */
function unflatten(flat: Float64Array, count: number): unknown[][] {
  const columns = flat.length / count;
  const rows = new Array<number[]>(count);
  for (let row = 0, at = 0; row < count; row++) {
    const cells = new Array<number>(columns);
    for (let column = 0; column < columns; column++) cells[column] = flat[at++] as number;
    rows[row] = cells;
  }
  return rows;
}

/** A plain array of the numbers, or with `labels` of the labels at those positions. */
function decode(codes: Float64Array, labels?: unknown[]): unknown[] {
  const values = new Array<unknown>(codes.length);
  for (let i = 0; i < values.length; i++) {
    values[i] = labels ? labels[codes[i] as number] : codes[i];
  }
  return values;
}

export const helpers = {
  isList,
  numbers,
  flatten,
  bytes,
  flattenBytes,
  encode,
  shown,
  attempt,
  unflatten,
  decode,
};
