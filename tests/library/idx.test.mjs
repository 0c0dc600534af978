// IDX files and MNIST-style CSV through `readTable`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { loadKnn } from "../../dist/knn.mjs";
import { barPictures, idxFile } from "../support/idx.mjs";

const knn = await loadKnn();
const count = (length, value = Number) => Array.from({ length }, (_, at) => value(at));
const valuesOf = (table, name) => table.columns.find((column) => column.name === name).values;
const [train, held] = [barPictures(300), barPictures(20, 1)];

test("images with their labels are a table, in either order, gzipped or not", async () => {
  const table = await knn.readTable([train.images, train.labels]);
  assert.deepEqual(
    [table.rowCount, table.task, table.target, table.targetIsGuess, table.notes],
    [300, "classification", 48, false, []],
  );
  assert.deepEqual(table.features, count(48), "pixels that never vary are features too");
  assert.deepEqual(
    valuesOf(table, "pixel_2_7"),
    count(300, (row) => train.pixel(48 * row + 23)),
  );
  assert.deepEqual(valuesOf(table, "label"), count(300, train.labelOf));
  assert.deepEqual(await knn.readTable([train.labels, gzipSync(train.images)]), table);
});

test("the smaller pair comes last, marked as the test set", async () => {
  const table = await knn.readTable([held.images, train.labels, held.labels, train.images]);
  assert.deepEqual(
    valuesOf(table, "set"),
    count(320, (row) => (row < 300 ? "train" : "test")),
  );
  assert.deepEqual(valuesOf(table, "label").slice(300), count(20, held.labelOf));
  assert.equal(valuesOf(table, "pixel_2_1")[300], held.pixel(17));
  assert.deepEqual([table.target, table.features], [48, count(48)]);
});

test("a lone file gives its own columns, of any type, and says what it lacks", async () => {
  const table = await knn.readTable(train.images);
  assert.equal(table.columns.length, 48);
  assert.match(table.notes[0].text, /300 images\. Add the IDX file of their labels/);
  const samples = {
    Int8: [-128, 127],
    Int16: [-300, 300],
    Int32: [-70_000, 2 ** 31 - 1],
    Float32: [0.25, Number.NaN],
    Float64: [0.1, -1e60],
  };
  for (const [type, values] of Object.entries(samples)) {
    const labels = await knn.readTable(idxFile([2], (at) => values[at], type));
    assert.deepEqual(
      valuesOf(labels, "label"),
      values.map((one) => (Number.isNaN(one) ? null : one)),
    );
  }
  const texts = await knn.readTable(held.labels, { kinds: { 0: "text" } });
  assert.deepEqual(valuesOf(texts, "label").slice(0, 3), ["1", "2", "0"]);
});

test("files that are damaged, unmatched or too big are refused by name", async () => {
  const header = (sizes) =>
    Buffer.concat([
      idxFile(
        sizes.map(() => 1),
        Number,
      ).subarray(0, 4),
      Buffer.from(Uint32Array.from(sizes).buffer).swap32(),
    ]);
  const refusals = [
    [train.images.subarray(0, -1), /cut short or damaged/],
    [train.images.subarray(0, 9), /cut short or damaged/],
    [[train.labels, Buffer.concat([train.images, Buffer.of(0)])], /"bytes\[1\]" is cut short/],
    [[train.images, held.labels], /300 images\. Add/],
    [[train.images, train.labels, held.labels], /20 labels\. Add/],
    [[train.images, Buffer.from("a,b\n1,2\n")], /not an IDX file/],
    [[train.images, idxFile([5, 8, 6], Number)], /differ in size/],
    [[train.labels, train.labels, train.labels], /Too many/],
    [idxFile([0, 2, 2], Number), /no rows/],
    [idxFile([2], () => Number.POSITIVE_INFINITY, "Float32"), /Row 1 .* past the limit/],
    [header([500_001]), /500,000 rows/],
    [header([1, 2 ** 32 - 1, 2 ** 32 - 1]), /4,096 columns/],
    [header([102_041, 28, 28]), /limit of 80 MB/],
  ];
  for (const [files, message] of refusals) await assert.rejects(knn.readTable(files), message);
});

test("a CSV of pixels keeps them all, however it names them", async () => {
  const pixel = (row, at) => {
    const distance = Math.hypot(
      (at % 28) - 9 - 4 * (row % 3),
      Math.floor(at / 28) - 10 - (row % 7),
    );
    return Math.round(Math.max(0, 255 - (30 + (row % 11)) * distance));
  };
  const lines = count(60, (row) => [row % 3, ...count(784, (at) => pixel(row, at))].join());
  const headers = [
    [],
    [["label", ...count(784, (at) => `pixel${at}`)].join()],
    [["label", ...count(784, (at) => `${Math.floor(at / 28) + 1}x${(at % 28) + 1}`)].join()],
  ];
  for (const header of headers) {
    const table = await knn.readTable(Buffer.from([...header, ...lines].join("\n")));
    assert.deepEqual([table.rowCount, table.task, table.target], [60, "classification", 0]);
    assert.deepEqual(
      table.features,
      count(784, (at) => at + 1),
    );
    assert.deepEqual(
      table.columns[300].values,
      count(60, (row) => pixel(row, 299)),
    );
    assert.deepEqual(
      table.notes.filter(({ doubtful }) => doubtful),
      [],
    );
  }
});
