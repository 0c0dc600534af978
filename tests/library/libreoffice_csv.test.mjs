// One sheet, saved as CSV by LibreOffice 7.4 with its cells as shown, in three locales.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { loadKnn } from "../../dist/knn.mjs";

const knn = await loadKnn();

test("LibreOffice's CSV files are read alike, whatever their locale and encoding", async () => {
  for (const name of ["english", "german", "french", "utf-16"]) {
    const file = new URL(`../fixtures/formats/libreoffice-${name}.csv`, import.meta.url);
    const { columns } = await knn.readTable(readFileSync(file));
    assert.deepEqual(Object.fromEntries(columns.map((column) => [column.name, column.values])), {
      id: ["0041", "103A", "0107", "0200"],
      price: [1234.5, 12, -1_000_000.25, 0.75],
      mass: [1.234, 2.5, null, -30.125],
      note: ["größer; süß", 'a, "b"', "two\nlines", "crème brûlée"],
      kind: ["fig", "pear", "fig", "pear"],
    });
  }
});
