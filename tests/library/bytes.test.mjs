// Rows of whole numbers from 0 to 255 are kept as bytes, and answer as doubles do.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadKnn } from "../../dist/knn.mjs";

const knn = await loadKnn();
const columns = 40;
const cells = Array.from({ length: 50 * columns }, (_, i) => (i * i * 31 + i) % 251);
const rowsOf = (flat) =>
  Array.from({ length: flat.length / columns }, (_, row) =>
    flat.slice(row * columns, (row + 1) * columns),
  );
const y = rowsOf(cells).map((_, row) => row % 3);
const queries = rowsOf(cells.slice(7, 7 + 3 * columns));

test("bytes in any array have the neighbours of the same rows moved by a half", () => {
  const moved = (rows) => rows.map((row) => row.map((value) => value + 0.5));
  const expected = knn
    .classifier()
    .fit(moved(rowsOf(cells)), y)
    .kneighbors(moved(queries));
  const flat = [Array, Uint8Array, Uint8ClampedArray, Int16Array, Float32Array, Float64Array].map(
    (Kind) => ({ values: Kind.from(cells), columns }),
  );
  for (const X of [...flat, rowsOf(cells), rowsOf(Uint8Array.from(cells))]) {
    assert.deepEqual(knn.classifier().fit(X, y).kneighbors(queries), expected);
  }
});

test("one cell that a byte cannot hold keeps its value", () => {
  for (const last of [256, -1, 0.5, 2 ** 32]) {
    const row = [...Array(columns - 1).fill(0), last];
    const zeros = Array(columns).fill(0);
    for (const [kept, asked] of [
      [row, zeros],
      [zeros, row],
    ]) {
      const { distances } = knn.classifier({ k: 1 }).fit([kept], [0]).kneighbors([asked]);
      assert.deepEqual(distances, [[Math.abs(last)]]);
    }
  }
});

test("more cells than doubles allow fit as bytes, also once the model has been forgotten", () => {
  const values = new Uint8Array(10_001 * 1_000);
  values[values.length - 1] = 200;
  const labels = Array.from({ length: 10_001 }, (_, row) => (row === 10_000 ? "last" : "other"));
  const model = knn.classifier({ k: 1 }).fit({ values, columns: 1_000 }, labels);
  const asked = [values.slice(-1_000)];
  values.fill(0);
  assert.deepEqual(model.predict(asked), ["last"]);
  for (let other = 0; other < 5; other++) knn.classifier().fit(rowsOf(cells), y);
  assert.deepEqual(model.predict(asked), ["last"]);

  const wider = Int16Array.from(values).fill(300, 0, 1);
  assert.throws(
    () => knn.classifier().fit({ values: wider, columns: 1_000 }, labels),
    /at most 10,000,000 cells.*80,000,000 if all are whole numbers from 0 to 255/,
  );
});
