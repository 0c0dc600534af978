// The IDX files of MNIST in the import dialog.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { barPictures } from "../support/idx.mjs";
import { openPage } from "../support/page.mjs";
import { chooseFile, dialogText } from "../support/tables.mjs";

// Long enough for the columns to be saved as bytes.
const [train, held] = [barPictures(2100), barPictures(30, 1)];
const files = {
  "t10k-images-idx3-ubyte.gz": gzipSync(held.images),
  "t10k-labels-idx1-ubyte": held.labels,
  "train-images-idx3-ubyte": train.images,
  "train-labels-idx1-ubyte.gz": gzipSync(train.labels),
};

async function drop(app, entries) {
  await app.page.evaluate(
    (list) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of list)
        dataTransfer.items.add(new File([Uint8Array.fromBase64(text)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    entries.map(([name, bytes]) => [name, bytes.toString("base64")]),
  );
  await app.settled();
}

async function assertImported(app) {
  const { table, testRows } = await app.state();
  assert.deepEqual(
    [table.name, testRows, table.features.length],
    ["train-images", "set = test", 48],
  );
  assert.deepEqual(table.columns.at(-1).values.slice(2099, 2101), ["train", "test"]);
  assert.equal(table.columns[17].values[2100], held.pixel(17));
  return table;
}

test("four files dropped together are a table with its test set, which undo and a reload keep", async (t) => {
  const app = await openPage();
  t.after(() => app.close());
  await drop(app, Object.entries(files));
  assert.match(await dialogText(app), /2,130 rows, 50 columns/);
  await app.click("button", "Import");
  const table = await assertImported(app);
  await app.click("button", "Undo");
  assert.notEqual((await app.state()).table.name, table.name);
  await app.click("button", "Redo");
  await app.page.reload();
  await app.started();
  assert.deepEqual((await app.state()).table, table);
});

test("one after another, the dialog asks for each partner, and a bad file loses none", async (t) => {
  const app = await openPage();
  t.after(() => app.close());
  const [testImages, testLabels, images, labels] = Object.entries(files);
  await drop(app, [images]);
  assert.match(await dialogText(app), /2,100 images\. Add the IDX file of their labels/);
  assert.ok(await app.page.locator("dialog").getByRole("button", { name: "Import" }).isDisabled());
  await drop(app, [["cut.idx", train.labels.subarray(0, 50)]]);
  assert.match(await dialogText(app), /"cut\.idx" is cut short/);
  await chooseFile(app, ...labels);
  assert.match(await dialogText(app), /2,100 rows, 49 columns/);
  await drop(app, [testLabels]);
  assert.match(await dialogText(app), /30 labels\. Add the IDX file of their images/);
  await drop(app, [testImages]);
  await app.click("button", "Import");
  await assertImported(app);
});
