import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** A built-in data set whose features are numbers and whose last column is the target. */
export function builtInRows(name) {
  const text = readFileSync(new URL(`../../assets/data/${name}.csv`, import.meta.url), "utf8");
  const columns = text
    .trim()
    .split("\n")
    .map((line) => line.split(",").slice(1))
    .map((cells) =>
      cells.length > 1 ? cells : Array.from(cells[0], (pixel) => pixel.charCodeAt(0) - 97),
    );
  const rows = columns[0].map((_, row) => columns.map((cells) => cells[row]));
  const target = (cell) => (Number.isNaN(Number(cell)) ? cell : Number(cell));
  return {
    X: rows.map((row) => row.slice(0, -1).map(Number)),
    y: rows.map((row) => target(row.at(-1))),
  };
}

/** Numbers from 0 up to 1, the same for the same seed. */
export function seededNumbers(seed) {
  let state = seed + 1;
  return () => {
    for (let step = 0; step < 3; step++) state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** Rows on unlike scales, with no equal distances, whose targets loosely follow the features. */
export function randomRows(seed, count, columns) {
  const next = seededNumbers(seed);
  const unit = Array.from({ length: count }, () => Array.from({ length: columns }, next));
  const values = unit.map((row) => row[0] + row.at(-1) + next());
  return {
    X: unit.map((row) => row.map((value, column) => (value - 0.3) * 3 ** (column % 4))),
    values,
    labels: values.map(
      (value) =>
        ["pear", "fig", "apple", "Quince"][[1.15, 1.5, 1.85].filter((cut) => value > cut).length],
    ),
  };
}

export const take = (list, rows) => rows.map((row) => list[row]);

/** Deep equality, in which numbers may differ by a relative or absolute tolerance. */
export function assertClose(actual, expected, tolerance = 1e-9, path = "value") {
  if (typeof expected === "number" && typeof actual === "number") {
    const near = Math.abs(actual - expected) <= tolerance * Math.max(1, Math.abs(expected));
    assert.ok(near, `${path} is ${actual}, not ${expected}`);
  } else if (typeof expected === "object" && expected !== null) {
    assert.deepEqual(Object.keys(actual).sort(), Object.keys(expected).sort(), `keys of ${path}`);
    for (const key of Object.keys(expected)) {
      assertClose(actual[key], expected[key], tolerance, `${path}.${key}`);
    }
  } else {
    assert.equal(actual, expected, path);
  }
}
