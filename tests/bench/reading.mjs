// `readTable` against pandas.
import { readFileSync } from "node:fs";
import { loadKnn } from "../../dist/knn.mjs";
import { inTurn, printTable, scratchFile, times, verdict } from "./measure.mjs";
import { generate } from "./scenes.mjs";
import { beside } from "./workflow.mjs";

const list = (length, item) => Array.from({ length }, (_, at) => item(at));
const fruits = ["apple", "lemon", "pear"];

/** `write` makes a line of a row's numbers, its class and its position. */
function csvOf(names, n, columns, write) {
  const { X, y } = generate({ shape: "blobs", n, columns });
  const numbers = (row) => Array.from(X.values.subarray(columns * row, columns * (row + 1)));
  return `${names.join()}\n${list(n, (row) => write(numbers(row), y[row], row).join()).join("\n")}\n`;
}

const measurements = (n, columns, text) =>
  csvOf([...list(columns, (at) => `m${at}`), "fruit"], n, columns, (numbers, label) => [
    ...numbers.map(text),
    fruits[label],
  ]);

/** A blot of ink on blank paper, so that the cells are of every length, as in MNIST. */
function blot([across, down, size]) {
  return list(784, (at) => {
    const distance = Math.hypot((at % 28) - 14 - (across % 6), at / 28 - 14 - (down % 6));
    const grain = (at * 7919 * size) % 90;
    return Math.round(Math.max(0, Math.min(255, 330 - 33 * distance + grain)));
  });
}

export const csvFiles = {
  "100,000 x 9, 4 decimals": () => measurements(100_000, 8, (value) => value.toFixed(4)),
  "50,000 x 31, 3 decimals": () => measurements(50_000, 30, (value) => value.toFixed(3)),
  "50,000 x 31, 17 digits": () => measurements(50_000, 30, String),
  "10,000 x 785, pixels": () =>
    csvOf(["label", ...list(784, (at) => `pixel${at}`)], 10_000, 3, (numbers, label) => [
      label,
      ...blot(numbers),
    ]),
  "100,000 quoted rows with line breaks": () =>
    csvOf(["a", "b", "remark", "fruit"], 100_000, 2, (numbers, label, row) => [
      ...numbers.map((value) => value.toFixed(2)),
      `"Crate ${row}, said to be ""ripe"".\nChecked on day ${row % 365}."`,
      `"${fruits[label]}"`,
    ]),
};

export async function csv() {
  const knn = await loadKnn();
  const rows = await inTurn(Object.entries(csvFiles), async ([name, make]) => {
    const path = scratchFile("table.csv", make());
    const bytes = readFileSync(path);
    const { ours, peer } = await beside({ task: "read_csv", path }, () => knn.readTable(bytes));
    return [name, bytes.length / 1e6, peer, ours, times(ours / peer), verdict(ours <= peer)];
  });
  printTable(
    "Reading a CSV file",
    ["Table", "MB", "`pandas.read_csv`, ms", "`readTable`, ms", "Ratio", "Target 1x or less"],
    rows,
  );
}
