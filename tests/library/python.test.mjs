import assert from "node:assert/strict";
import { test } from "node:test";
import { loadKnn } from "../../dist/knn.mjs";
import { runScripts } from "../support/python.mjs";
import { randomRows, take } from "../support/rows.mjs";

const knn = await loadKnn();
const { X, labels, values } = randomRows(4, 32, 3);
const study = { testSize: 0.25, folds: 3 };

const faithful = [
  {},
  { metric: "manhattan", weights: "distance", scaling: "zscore", seed: 3 },
  { metric: "chebyshev", weights: "inverse-square", scaling: "minmax" },
  { metric: "minkowski", p: 3, weights: "gaussian", bandwidth: 0.4, featureWeights: [2, 0, 1] },
  { metric: "minkowski", p: 0.5, k: 2 },
  { metric: "cosine", scaling: "zscore" },
  { metric: "mahalanobis", weights: "distance", scaling: "minmax" },
].flatMap((options, index) => [
  { model: knn.classifier(options), y: labels, options, stratify: index === 1 },
  { model: knn.regressor(options), y: values, options, stratify: false },
]);

const awkward = ['say "hi"', "two\nlines\r", "back\\slash'''", "{x}\u2028苹果\0", '"""\nexit()#'];
const lattice = X.map((row) => row.map((value) => Math.sign(value)));
const special = {
  awkward: knn.classifier().toPython(
    X,
    X.map((_, row) => awkward[row % 5]),
    { ...study, stratify: true },
  ),
  median: knn.regressor({ aggregate: "median" }).toPython(X, values, study),
  nearest: knn.classifier({ k: 2, ties: "nearest" }).toPython(X, labels, study),
  tied: knn.regressor({ metric: "hamming", k: 3 }).toPython(lattice, values, study),
  votes: knn.classifier().toPython(X, labels),
  means: knn.regressor().toPython(X, values),
  // All rows are neighbours, so no tie matters, and Gaussian weights feel the denominator.
  unweighted: knn
    .regressor({ metric: "hamming", k: 32, weights: "gaussian", featureWeights: [1, 0, 2] })
    .toPython(lattice, values),
  allRows: knn.classifier({ k: 32 }).toPython(X, labels),
  constant: knn.regressor().toPython(X, Array(32).fill(2), study),
};

const runs = runScripts([
  ...faithful.map(({ model, y, stratify }) => model.toPython(X, y, { ...study, stratify })),
  ...Object.values(special),
]);
const ran = (name) => runs[faithful.length + Object.keys(special).indexOf(name)];

test("the script prints the library's scores under each metric, weighting and scaling", () => {
  for (const [index, { model, y, options, stratify }] of faithful.entries()) {
    const split = knn.trainTestSplit(32, { seed: options.seed, stratify: stratify && y });
    const [seen, held] = [split.train, split.test].map((rows) => [take(X, rows), take(y, rows)]);
    model.fit(...seen);
    const expected = Object.entries({
      Training: model.score(...seen),
      Test: model.score(...held),
      "Cross-validation": model.crossValidate(...seen, { folds: 3, stratify }).score,
      "Leave-one-out": model.leaveOneOut(...seen).score,
    }).map(([name, score]) => `${name}: ${score.toFixed(3)}`);
    assert.deepEqual(runs[index].output.split("\n").slice(0, 4), expected, JSON.stringify(options));
    assert.doesNotMatch(runs[index].output, /playground/);
  }
});

test("quotes, line breaks and other scripts in class names stay text", () => {
  assert.deepEqual(ran("awkward").classes, awkward.toSorted());
  for (const name of awkward) assert.ok(ran("awkward").output.includes(name), name);
});

test("the script says where scikit-learn has no equivalent, or a tie makes it differ", () => {
  assert.match(special.median, /^# scikit-learn has no median/m);
  assert.match(ran("median").output, /The playground has .*\n.*no median/);
  assert.match(special.nearest, /^# scikit-learn gives a tied vote to the first class/m);
  assert.match(ran("nearest").output, /The playground has .*\n.*tied vote/);
  assert.match(ran("tied").output, /The playground has .*\n.*tied in distance/);
});

test("scores that scikit-learn would refuse or make up are left out, with the reason", () => {
  assert.match(special.allRows, /# Cross-validation is left out.*fewer than k rows/);
  assert.match(ran("allRows").output, /^Training: [\d.]+\n\nTraining details\n/);
  assert.doesNotMatch(ran("allRows").output, /Cross-validation|Leave-one-out/);
  assert.match(special.constant, /# Test is left out. R squared is undefined/);
  const errors = ["Test", "Training", "Cross-validation", "Leave-one-out"].map(
    (name) => `${name} RMSE: 0\n${name} MAE: 0\n`,
  );
  assert.equal(ran("constant").output, errors.join(""));
});

test("the script breaks down the cross-validated score", () => {
  const voted = knn.classifier().crossValidate(X, labels);
  const { confusion } = knn.classificationReport(labels, voted.predictions);
  const [, matrix] = ran("votes").output.match(/Cross-validation details\n(\[\[[^a-z]*\]\])/);
  assert.deepEqual(matrix.match(/\d+/g).map(Number), confusion.flat());
  const spread = `${voted.score.toFixed(3)} +/- ${voted.deviation.toFixed(3)}`;
  assert.ok(ran("votes").output.includes(`The folds score ${spread}`));

  const rmse = knn.regressor().sweepK(X, values).errors[4];
  const [, printed] = ran("means").output.match(/Cross-validation RMSE: (.*)/);
  assert.equal(Number(printed), Number(rmse.toPrecision(4)));
});

test("under Hamming the script leaves out features of weight 0", () => {
  assert.match(ran("unweighted").output, /^Training: /);
  assert.doesNotMatch(ran("unweighted").output, /playground/);
});
