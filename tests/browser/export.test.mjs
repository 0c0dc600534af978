import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, afterEach, before, test } from "node:test";
import { PNG } from "pngjs";
import { python } from "../../tools/toolchain.mjs";
import { openPage } from "../support/page.mjs";
import { downloadBy, dropFile } from "../support/sharing.mjs";
import { chooseFile, dialogText } from "../support/tables.mjs";

const labels = ["=1+1", 'say "hi", twice', "two\nlines", "NA", "007", "日本", "'@x"];
const data = {
  X: Array.from({ length: 28 }, (_, row) => [(row % 7) + row / 3e3, 0.1 * row]),
  y: Array.from({ length: 28 }, (_, row) => labels[row % 7]),
};

let app;
before(async () => {
  app = await openPage();
});
afterEach(() => app.press("Escape"));
after(() => app.close());

async function exported(label) {
  await app.action("Export");
  return downloadBy(app, label);
}

test("points come back unchanged, and no cell can run as a formula", async () => {
  await app.setState({ data, k: 1, testSize: 0.25 });
  const { name, bytes } = await exported("Save CSV");
  assert.match(name, /-points\.csv$/);
  const script = `import csv, io, json, sys
print(json.dumps(list(csv.reader(io.StringIO(sys.stdin.buffer.read().decode("utf-8-sig"))))))`;
  const [header, ...rows] = JSON.parse(execFileSync(python(), ["-c", script], { input: bytes }));
  assert.equal(header[3], "split");
  assert.equal(rows.filter((row) => row[3] === "test").length, 7);
  assert.ok(rows.flat().every((cell) => !/^[=+\-@]/.test(cell)));
  const predicted = await app.page.evaluate((X) => playground.predict(X), data.X);
  assert.deepEqual(
    rows.map((row) => row[4].replace(/^'/, "")),
    predicted,
  );

  await app.click(app.page.getByText("Nothing downloaded?"));
  assert.equal(await app.find("textbox", name).inputValue(), bytes.toString().slice(1));
  await app.press("Escape");
  await app.setState({ dataset: "moons" });
  await dropFile(app, name, bytes);
  assert.deepEqual((await app.state()).data, data);
});

test("a second file comes back with predictions", async () => {
  await app.setState({ dataset: "iris", k: 5, testSize: 0 });
  await app.action("Export");
  await chooseFile(app, "wrong.csv", "height\n1\n");
  assert.match(await app.find("alert").textContent(), /no column "petal length \(cm\)"/);
  const rows = "Petal width (cm);Petal length (cm)\n0,2;1,4\n;5\n2,3;6,1\n";
  const saved = app.page.waitForEvent("download");
  await chooseFile(app, "new.csv", rows);
  const lines = (await (await (await saved).createReadStream()).toArray()).join("").split("\n");
  assert.deepEqual(lines.slice(1), ["0.2,1.4,setosa,1", ",5,,", "2.3,6.1,virginica,1", ""]);
  assert.match(await dialogText(app), /No prediction for 1 row/);
});

test("the plot is saved as SVG and PNG, with axes and legend", async () => {
  await app.setState({ dataset: "iris" });
  const svg = (await exported("Save SVG")).bytes.toString();
  for (const words of ["petal length (cm)", "setosa", "virginica"]) assert.ok(svg.includes(words));
  const png = PNG.sync.read((await downloadBy(app, "Save PNG")).bytes);
  assert.equal(png.width, 2 * Math.round(Number(svg.match(/width="([\d.]+)"/)[1])));
  const pixels = new Uint32Array(Uint8Array.from(png.data).buffer);
  assert.ok(new Set(pixels).size > 100);
  assert.ok(pixels.every((pixel) => pixel >>> 24 === 255));
});

test("a saved scene opens again whole", async () => {
  await app.setState({ data, k: 3, metric: "manhattan" });
  const before = await app.state();
  const { name, bytes } = await exported("Download scene file");
  await app.press("Escape");
  await app.setState({ dataset: "sine", k: 9 });
  await dropFile(app, name, bytes);
  assert.deepEqual(await app.state(), before);
});

test("Copy as Python leads to the script", async () => {
  await app.action("Export");
  await app.click("button", "Copy as Python");
  assert.match(await app.find("textbox").inputValue(), /KNeighborsClassifier/);
});
