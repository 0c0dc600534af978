import assert from "node:assert/strict";
import { test } from "node:test";
import { loadKnn } from "../../dist/knn.mjs";

const knn = await loadKnn();
const X = JSON.parse("[[0, 0], [1, 0], [0, 1], [5, 5], [6, 5], [5, 6]]");
const y = [..."aaabbb"];
const grid = { xMin: 0, xMax: 6, yMin: 0, yMax: 6, width: 4, height: 4 };
const model = knn.classifier({ k: 3 }).fit(X, y);
const fit = (rows, labels, options = { k: 1 }) => knn.classifier(options).fit(rows, labels);
const weighed = (weights) => fit(X, y, { k: 2, weights }).predict([[0, 0]]);
const count = (length) => Array.from({ length }, (_, index) => index);

// biome-ignore format: one refusal a line
const refusals = [
  [() => knn.classifier({ k: 0 }), /^k must be a whole number from 1.*, not 0\.$/],
  [() => knn.classifier({ k: 2.5 }), /^k .*not 2\.5/],
  [() => knn.classifier({ k: "5" }), /^k .*not "5"/],
  [() => knn.classifier({ k: 5n }), /^k .*not 5n/],
  [() => knn.classifier({ k: Number.NaN }), /^k .*not NaN/],
  [() => knn.classifier({ metric: "euclid" }), /^metric must be euclidean, .*not "euclid"/],
  [() => knn.classifier({ weights: 3 }), /^weights must be uniform, .*a function, not 3/],
  [() => knn.classifier({ featureWeights: [1, -2] }), /^featureWeights .*not \[1, -2\]/],
  [() => knn.classifier({ n_neighbors: 3 }), /^A key of options must be k, .*"n_neighbors"/],
  [() => knn.classifier(5), /^options must be an object, not 5/],
  [() => knn.classifier().predict(X), /call fit\(X, y\) first/],
  [() => fit(X, y, { k: 7 }), /^k must be at most the 6 training rows, not 7/],
  [() => fit(X, y, { featureWeights: [1] }), /^featureWeights must be 2 numbers.*not \[1\]/],
  [() => fit(X, y, { featureWeights: [] }), /^featureWeights must be 2 numbers.*not \[\]/],
  [() => fit([], []), /^X must have at least 1 row/],
  [() => fit([1, 2], [1, 2]), /^X\[0\] must be a row .*not 1/],
  [() => fit([[1, 2], [3]], [1, 2]), /^X\[1\] must be an array of 2 numbers.*not \[3\]/],
  [() => fit([[1, "2"]], [1]), /^X\[0\]\[1\] must be a finite number.*not "2"/],
  [() => fit([[1], [null]], [1, 2]), /^X\[1\]\[0\] .*not null/],
  [() => fit([[1e308]], [1]), /^X\[0\]\[0\] .*at most 1e\+60, not 1e\+308/],
  [() => fit(new Float64Array(4), [1, 2]), /^X must be .*\{ values, columns \}/],
  [() => fit({ values: new Float64Array(3), columns: 2 }, [1]), /^X\.values .*whole rows/],
  [() => fit(X, y.slice(1)), /^y must be an array of 6 labels, one for each row of X/],
  [() => fit(X, "aaabbb"), /^y must be an array .*not "aaabbb"/],
  [() => fit([[1], [2]], ["a", 1]), /^y\[1\] must be a string like the other labels, not 1/],
  [() => fit([[1], [2]], [1, Number.NaN]), /^y\[1\] .*not NaN/],
  [() => fit([[1]], [null]), /^y\[0\] .*not null/],
  [() => knn.regressor().fit(X, y), /^y\[0\] must be a finite number.*not "a"/],
  [() => fit(count(101).map((i) => [i]), count(101)), /at most 100 classes, not 101/],
  [() => fit(new Array(500_001).fill([1]), []), /at most 500,000 rows/],
  [() => fit([count(4097)], [1]), /at most 4,096 columns/],
  [() => fit(new Array(400_000).fill(count(1000)), []), /at most 10,000,000 cells/],
  [() => model.predict([[1, 2, 3]]), /^Q\[0\] must be an array of 2 numbers/],
  [() => model.predict([[1, Infinity]]), /^Q\[0\]\[1\] .*not Infinity/],
  [() => model.predict(new Array(2 ** 32 - 1)), /^Q must have at most/],
  [() => model.score(X, count(6)), /^y\[0\] must be a string like the other labels/],
  [() => model.kneighbors(X, { k: 7 }), /^k must be a whole number from 1 to 6, not 7/],
  [() => model.regions({ ...grid, width: 8193 }), /^width .*8,192, not 8193/],
  [() => model.regions({ ...grid, xMax: 0 }), /^xMax must be above xMin/],
  [() => fit([[1, 2, 3]], [1]).regions(grid), /^through must be an array of 3 numbers/],
  [() => model.sweepK(X, y, { maxK: 5, folds: 3 }), /^maxK must be at most the 4 .*not 5/],
  [() => model.crossValidate(X, y, { folds: 7 }), /^folds .*\(6\), not 7/],
  [() => knn.regressor().sweepK(X, count(6), { stratify: true }), /^stratify must be false/],
  [() => knn.trainTestSplit(10, { testSize: 1 }), /^testSize .*below 1, not 1/],
  [() => knn.trainTestSplit(10, { seed: -1 }), /^seed .*not -1/],
  [() => knn.trainTestSplit(1e12), /^rowCount /],
  [() => weighed(() => 1), /^weights\(distances\) must be an array of 2 numbers/],
  [() => weighed(() => [0, 0]), /not all 0, not \[0, 0\]/],
  [() => weighed((d) => d.map((x) => 1 / x)), /^weights\(distances\)\[0\] .*not Infinity/],
];

test("a refusal names the argument, the value and the rule", () => {
  for (const [call, message] of refusals) assert.throws(call, { name: "Error", message });
  assert.deepEqual(model.predict([[1, 1]]), ["a"]);
});

test("no value in any argument gives anything but an answer or a plain Error", () => {
  const circular = [];
  circular.push(circular);
  // biome-ignore format: a heap of junk
  const junk = [
    undefined, null, true, -1, 0.5, 1e308, Number.NaN, "", "\ud800", 1n, Symbol("s"), () => 1, {},
    [], [[]], [null], [[Symbol("s"), 1n]], new Array(6), circular, Object.create(null), new Map(),
    new BigInt64Array(6), new DataView(new ArrayBuffer(8)), { length: 1e9 }, { columns: 2 },
  ];
  const folds = { folds: 2, stratify: true };
  const calls = [
    [(...rest) => knn.classifier({ k: 1 }).fit(...rest), X, y],
    [(...rest) => knn.regressor({ k: 1 }).fit(...rest), X, count(6)],
    [knn.classifier, { k: 1, p: 1, weights: "uniform", featureWeights: [1], seed: 1 }],
    [knn.trainTestSplit, 6, { testSize: 0.5, seed: 1, stratify: y }],
    [knn.kFold, 6, { folds: 2, stratify: y }],
    [knn.classificationReport, y, y],
    [knn.regressionReport, count(6), count(6)],
    ...[
      ["predict", { values: [1, 2], columns: 2 }],
      ["predictProba", X],
      ["kneighbors", X, { k: 1 }],
      ["explain", [1, 2]],
      ["score", X, y],
      ["scoresByK", X, y, { maxK: 2 }],
      ["regions", { ...grid, axes: [0, 1], through: [0, 0] }],
      ["crossValidate", X, y, folds],
      ["leaveOneOut", X, y],
      ["sweepK", X, y, { ...folds, maxK: 2 }],
      ["toPython", X, y, { ...folds, testSize: 0.3 }],
    ].map(([name, ...good]) => [model[name].bind(model), ...good]),
  ];
  /** The value with junk in place of it, or of one of its members. */
  const spoilt = (good) => [
    ...junk,
    ...(typeof good === "object" ? Object.keys(good) : []).flatMap((key) =>
      junk.map((value) => Object.assign(structuredClone(good), { [key]: value })),
    ),
  ];
  let refused = 0;
  for (const [call, ...good] of calls) {
    call(...good);
    for (const [place, argument] of good.entries()) {
      for (const bad of spoilt(argument)) {
        try {
          call(...good.with(place, bad));
        } catch (error) {
          assert.equal(error.constructor, Error, error.stack);
          assert.match(error.message, /must|needs/);
          refused++;
        }
      }
    }
  }
  assert.ok(refused > 3000, `${refused}`);
  assert.deepEqual(model.predict([[5, 4]]), ["b"]);
});

test("what a weights function throws reaches the caller, any number of times", () => {
  const mine = new RangeError("mine");
  const broken = knn.classifier({
    weights() {
      throw mine;
    },
  });
  broken.fit(X, y);
  for (let round = 0; round < 10_000; round++) {
    assert.throws(
      () => broken.predict(X),
      (error) => error === mine,
    );
  }
  assert.deepEqual(model.predict(X), y);
});

test("a refused fit leaves the model as it was", () => {
  assert.throws(() => model.fit([[1]], ["z"]));
  assert.deepEqual(model.classes, ["a", "b"]);
});
