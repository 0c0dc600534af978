import assert from "node:assert/strict";
import { test } from "node:test";
import { loadKnn } from "../../dist/knn.mjs";
import { askPython } from "../support/python.mjs";
import { assertClose, builtInRows, seededNumbers, take } from "../support/rows.mjs";

const knn = await loadKnn();

function ratings(seed, levels) {
  const next = seededNumbers(seed);
  const below = (count) => Math.floor(next() * count);
  const X = Array.from({ length: 60 }, () => Array.from({ length: 4 }, () => below(levels)));
  return { X, y: X.map(() => below(3)) };
}

test("leave-one-out equals fitting again without each row, on 0/1 and rating data", () => {
  const byRank = (distances) => distances.map((_, rank) => 1 / (1 + rank));
  for (const metric of ["euclidean", "manhattan", "chebyshev", "cosine", "hamming"]) {
    for (const [seed, weights] of ["uniform", "distance", byRank, "uniform"].entries()) {
      const { X, y } = ratings(seed, seed === 0 ? 2 : 5);
      const model = knn.classifier({ metric, weights, scaling: "zscore", k: 3 + seed });
      const without = (list, row) => list.toSpliced(row, 1);
      const refitted = X.map(
        (x, row) => model.fit(without(X, row), without(y, row)).predict([x])[0],
      );
      assert.deepEqual(model.leaveOneOut(X, y).predictions, refitted, `${metric} ${seed}`);
    }
  }
});

test("a Hamming distance is scikit-learn's over the features that have weight", () => {
  const { X, y } = ratings(1, 3);
  const expected = askPython(
    `from sklearn.neighbors import NearestNeighbors
answer = NearestNeighbors(n_neighbors=60, metric="hamming").fit(given).kneighbors(given)[0]`,
    X.map((row) => take(row, [0, 2, 3])),
  );
  const model = knn.classifier({ metric: "hamming", k: 60, featureWeights: [1, 0, 3, 1] });
  assertClose(model.fit(X, y).kneighbors(X).distances, expected);
});

test("the best k of Iris is the smallest with the most right answers, whatever the seed", () => {
  const { X, y } = builtInRows("iris");
  for (let seed = 0; seed < 20; seed++) {
    const { scores, bestK, tiedK } = knn.classifier({ seed }).sweepK(X, y);
    const right = scores.map((score) => Math.round(score * X.length));
    const best = right.flatMap((count, at) => (count === Math.max(...right) ? [at + 1] : []));
    assert.deepEqual([bestK, ...tiedK], best, `seed ${seed}`);
  }
});
