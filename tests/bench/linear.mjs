// The linear rival: how long a fit takes, and a picture.
import { loadKnn } from "../../dist/knn.mjs";
import { builtInRows, randomRows, seededNumbers } from "../support/rows.mjs";
import { once, printTable, quick, time } from "./measure.mjs";

/** The digits, enlarged to 28 by 28 bytes, each shifted and speckled in its own way. */
function largeDigits(count) {
  const { X, y } = builtInRows("digits");
  const next = seededNumbers(1);
  const values = new Uint8Array(count * 784);
  for (let row = 0; row < count; row++) {
    const [left, top] = [next(), next()].map((share) => 4 + Math.floor(share * 5));
    for (let cell = 0; cell < 256; cell++) {
      const [down, across] = [cell >> 4, cell & 15];
      const ink = X[row % X.length][(down >> 1) * 8 + (across >> 1)];
      values[row * 784 + (top + down) * 28 + left + across] = ink * (8 + 7.9 * next());
    }
  }
  const labels = Array.from({ length: count }, (_, row) => y[row % y.length]);
  return { X: { values, columns: 784 }, y: labels };
}

export async function linear() {
  const knn = await loadKnn();
  const plane = randomRows(1, 100_000, 2);
  const count = quick ? 3000 : 60_000;
  const rows = [];
  for (const [name, { X, y }, measure] of [
    ["Breast cancer: 569 x 30, 2 classes", builtInRows("breast-cancer"), time],
    ["Digits: 1,797 x 64, 10 classes", builtInRows("digits"), time],
    ["100,000 x 2, 4 classes", { X: plane.X, y: plane.labels }, time],
    [`${count.toLocaleString("en")} x 784 bytes, 10 classes`, largeDigits(count), once],
  ]) {
    const fit = (model) => measure(() => model.fit(X, y));
    const codes = y.map((label) => String(label).charCodeAt(0));
    rows.push([
      name,
      await fit(knn.linearClassifier()),
      await measure(() => knn.linearRegressor().fit(X, codes)),
    ]);
  }
  const model = knn.linearClassifier().fit(plane.X, plane.labels);
  const grid = { xMin: -0.3, xMax: 0.7, yMin: -0.9, yMax: 2.1, width: 1000, height: 1000 };
  const picture = await time(() => model.regions(grid));
  printTable(
    "The linear rival",
    ["Rows, unscaled", "Logistic regression (ms)", "Least squares (ms)"],
    rows,
    `A picture of 1000 x 1000 cells takes ${picture.toFixed(1)} ms.`,
  );
}
