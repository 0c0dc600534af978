import assert from "node:assert/strict";
import { test } from "node:test";
import { loadKnn } from "../../dist/knn.mjs";
import { askPython } from "../support/python.mjs";
import { assertClose, builtInRows, randomRows, seededNumbers } from "../support/rows.mjs";

const knn = await loadKnn();
const next = seededNumbers(3);
const table = (rows, columns, cell) =>
  Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, i) => cell(row, i)));
const waves = (row, i) => Math.sin(row * 0.7) * Math.cos(i / 9) + Math.cos(row * 1.3 + i / 4) / 2;

const cases = {
  iris: { X: builtInRows("iris").X, components: 4 },
  "z-scored wine": { X: builtInRows("wine").X, components: 3, scaling: "zscore" },
  "breast cancer": { X: builtInRows("breast-cancer").X, components: 10, scaling: "zscore" },
  "min-max": { X: randomRows(1, 40, 6).X, components: 2, scaling: "minmax" },
  "large, close values": { X: table(30, 3, (_, i) => 1.7e9 + next() * (i + 1)), components: 2 },
  collinear: { X: randomRows(2, 25, 2).X.map(([a, b]) => [a, 7, b, 2 * a - b]), components: 2 },
  "more columns than rows": { X: randomRows(3, 8, 300).X, components: 5 },
  "wide noise": { X: table(150, 200, next), components: 3 },
  bytes: {
    X: table(120, 400, (row, i) => Math.round(110 + 60 * waves(row, i) + 20 * next())),
    components: 2,
  },
};

const expected = askPython(
  `import numpy as np
from sklearn.decomposition import PCA
from sklearn.preprocessing import MinMaxScaler, StandardScaler
answer = {}
for name, case in given.items():
    X = np.array(case["X"], dtype=float)
    scaler = {"zscore": StandardScaler(), "minmax": MinMaxScaler()}.get(case.get("scaling"))
    X = scaler.fit_transform(X) if scaler else X
    pca = PCA(case["components"], svd_solver="full").fit(X)
    answer[name] = [pca.explained_variance_ratio_, pca.components_, (X[:5] - pca.mean_) @ pca.components_.T]`,
  cases,
);

test("shares, components with their signs, and positions are scikit-learn's", () => {
  for (const [name, { X, ...options }] of Object.entries(cases)) {
    const rows = name === "bytes" ? { values: Uint8Array.from(X.flat()), columns: X[0].length } : X;
    const pca = knn.pca(rows, options);
    const found = [pca.explainedVarianceRatio, pca.components, pca.transform(X.slice(0, 5))];
    // Their mean of values near 1.7e9 is off by some 1e-7.
    assertClose(found, expected[name], name.startsWith("large") ? 1e-5 : 1e-7, name);
  }
});

test("the figures of the lectures", () => {
  const shares = (name, options) =>
    knn.pca(builtInRows(name).X, options).explainedVarianceRatio.map((share) => share.toFixed(5));
  assert.deepEqual(shares("iris"), ["0.92462", "0.05307"]);
  assert.deepEqual(shares("wine", { scaling: "zscore" }), ["0.36199", "0.19207"]);
});

test("equal variances are all found, and constant or extreme rows give no NaN", () => {
  const oneHot = table(200, 200, (row, i) => (row === i ? 1 : 0));
  assertClose(knn.pca(oneHot, { components: 3 }).explainedVarianceRatio, Array(3).fill(1 / 199));
  for (const columns of [3, 200]) {
    const flat = knn.pca(table(4, columns, () => 0.1));
    assert.deepEqual(flat.explainedVarianceRatio, [0, 0]);
    assertClose(flat.transform(table(1, columns, () => 0.1)), [[0, 0]]);
    const { X } = randomRows(5, 20, columns);
    for (const size of [1e-200, 1e55]) {
      const scaled = knn.pca(X.map((row) => row.map((value) => value * size)));
      assertClose(scaled.explainedVarianceRatio, knn.pca(X).explainedVarianceRatio);
    }
  }
});

test("bad input names the argument", () => {
  const { X } = randomRows(1, 5, 3);
  assert.throws(() => knn.pca(X, { components: 4 }), /components must be .* from 1 to 3, not 4/);
  assert.throws(() => knn.pca(X, { count: 1 }), /count/);
  assert.throws(() => knn.pca([[1, Number.NaN]]), /X\[0\]\[1\]/);
  assert.throws(() => knn.pca(X).transform([[1, 2]]), /Q\[0\] must be an array of 3 numbers/);
});
