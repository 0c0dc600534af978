// The linear rival, thresholds and ROC curves, against scikit-learn.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadKnn } from "../../dist/knn.mjs";
import { askPython } from "../support/python.mjs";
import { assertClose, builtInRows, randomRows, seededNumbers, take } from "../support/rows.mjs";

const knn = await loadKnn();
const next = seededNumbers(17);

/** Each turns plain rows, and their labels, into a case that is hard in its own way. */
const shapes = {
  plain: (X) => X,
  collinear: (X) => X.map((row) => [...row, 2 * row[0], row[0] - row.at(-1), 0.1]),
  separable: (X, codes) => X.map((row, i) => [row[0] + 40 * codes[i], ...row.slice(1)]),
  unlikeUnits: (X) => X.map((row) => row.map((value, i) => value * [300, 0.1, 1][i % 3] + 50)),
  gaps: (X) => X.map((row, i) => row.map((value, j) => ((i + 3 * j) % 7 === 0 ? null : value))),
};

const cases = Array.from({ length: 30 }, (_, seed) => {
  const shape = Object.keys(shapes)[seed % 5];
  // Some have fewer rows than features.
  const [rows, columns] = seed % 7 === 6 ? [24, 22] : [40 + 3 * seed, 1 + (seed % 6)];
  const { X, values } = randomRows(seed, rows, columns);
  const classes = [2, 3, 2, 5][seed % 4];
  const ranked = values.toSorted((a, b) => a - b);
  const codes = values.map((value) => Math.floor((classes * ranked.indexOf(value)) / rows));
  return {
    name: `${shape} ${seed}`,
    X: shapes[shape](X, codes),
    // Off the plane of the training rows, only the shortest solution gives scikit-learn's answer.
    Q: shapes[shape](X, codes)
      .slice(0, 8)
      .map((row) => row.map((value) => value && value + next())),
    labels: codes.map((code) => "edcba"[code]),
    values,
    scaling: ["none", "zscore", "minmax"][seed % 3],
    impute: shape === "gaps" ? ["mean", "median"][seed % 2] : "none",
    C: [1, 1, 0.05, 30][(seed >> 1) % 4],
    threshold: [0.1, 0.2, 0.35, 0.4, 0.7, 0][seed % 6],
    seed,
  };
});

const curves = Array.from({ length: 40 }, (_, index) => {
  const truth = Array.from({ length: 2 + index * 2 }, (_, row) =>
    row < 2 ? row : Math.floor(next() * next() * 3),
  );
  const levels = [1, 2, 5, 1e9][index % 4];
  const scores = truth.map((label) => Math.round(levels * next() * (label ? 1 : 0.7)) / levels);
  return { truth, scores, positive: index % 2 };
});

const expected = askPython(
  `
import numpy as np
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.metrics import roc_auc_score, roc_curve
from sklearn.model_selection import KFold, cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, StandardScaler

def solve(case):
    X, Q = (np.array(case[key], dtype=float) for key in "XQ")
    labels, folds = np.array(case["labels"]), KFold(3, shuffle=True, random_state=case["seed"])
    def prepared(model):
        fill = [] if case["impute"] == "none" else [SimpleImputer(strategy=case["impute"])]
        scale = {"none": [], "zscore": [StandardScaler()], "minmax": [MinMaxScaler()]}
        return make_pipeline(*fill, *scale[case["scaling"]], model)
    def thresholded(model):
        shares, is_positive = model.predict_proba(Q), model.classes_ == "d"
        others = model.classes_[np.where(is_positive, -1, shares).argmax(axis=1)]
        return np.where(shares @ is_positive > case["threshold"], "d", others)
    logistic = prepared(LogisticRegression(C=case["C"], solver="newton-cholesky", tol=1e-13, max_iter=500))
    line = prepared(LinearRegression(tol=1e-10))
    return {
        "classifier": {
            "folds": cross_val_score(logistic, X, labels, cv=folds),
            "probabilities": logistic.fit(X, labels).predict_proba(Q),
            "predictions": logistic.predict(Q),
            "score": logistic.score(X, labels),
        },
        "regressor": {
            "folds": cross_val_score(line, X, case["values"], cv=folds),
            "predictions": line.fit(X, case["values"]).predict(Q),
            "score": line.score(X, case["values"]),
        },
        "thresholded": [
            thresholded(logistic),
            thresholded(prepared(KNeighborsClassifier(5)).fit(X, labels)),
            thresholded(prepared(KNeighborsClassifier(7, weights="distance")).fit(X, labels)),
        ],
    }

def curve(truth, scores, positive):
    fpr, tpr, thresholds = roc_curve(truth, scores, pos_label=positive)
    assert thresholds[0] == np.inf
    auc = roc_auc_score(np.array(truth) == positive, scores)
    return {"fpr": fpr, "tpr": tpr, "thresholds": thresholds[1:], "auc": auc}

answer = {"cases": list(map(solve, given["cases"])), "curves": [curve(**c) for c in given["curves"]]}`,
  { cases, curves },
);

test("logistic regression is scikit-learn's, also with separable classes or collinear features", () => {
  for (const [index, { name, X, Q, labels, scaling, impute, C, seed }] of cases.entries()) {
    const model = knn.linearClassifier({ scaling, impute, C, seed }).fit(X, labels);
    const found = {
      folds: model.crossValidate(X, labels, { folds: 3 }).scores,
      probabilities: model.predictProba(Q),
      predictions: model.predict(Q),
      score: model.score(X, labels),
    };
    assertClose(found, expected.cases[index].classifier, 1e-6, name);
  }
});

test("least squares is scikit-learn's, also with collinear features or too few rows", () => {
  for (const [index, { name, X, Q, values, scaling, impute, seed }] of cases.entries()) {
    const model = knn.linearRegressor({ scaling, impute, seed }).fit(X, values);
    const found = {
      folds: model.crossValidate(X, values, { folds: 3 }).scores,
      predictions: model.predict(Q),
      score: model.score(X, values),
    };
    assertClose(found, expected.cases[index].regressor, 1e-8, name);
  }
});

test("the positive class wins above the threshold, and otherwise the best of the others", () => {
  for (const [index, { name, X, Q, labels, scaling, impute, C, threshold }] of cases.entries()) {
    const shared = { scaling, impute, threshold, positive: "d" };
    const found = [
      knn.linearClassifier({ ...shared, C }),
      knn.classifier(shared),
      knn.classifier({ ...shared, k: 7, weights: "distance" }),
    ].map((model) => model.fit(X, labels).predict(Q));
    // Filled gaps make rows equal, and scikit-learn has no rule for tied distances.
    const compared = impute === "none" ? 3 : 1;
    const wanted = expected.cases[index].thresholded;
    assert.deepEqual(found.slice(0, compared), wanted.slice(0, compared), name);
  }
});

test("sweeps and leave-one-out apply the threshold as predict does", () => {
  const { X, labels } = randomRows(3, 40, 2);
  const options = { threshold: 0.2, positive: "fig", ties: "nearest", scaling: "zscore" };
  const scores = [1, 2, 3, 4, 5, 6].map(
    (k) => knn.classifier({ ...options, k }).crossValidate(X, labels).score,
  );
  assertClose(knn.classifier(options).sweepK(X, labels, { maxK: 6 }).scores, scores);
  const without = (list, row) => list.toSpliced(row, 1);
  const refitted = X.map(
    (query, row) =>
      knn.classifier(options).fit(without(X, row), without(labels, row)).predict([query])[0],
  );
  assert.deepEqual(knn.classifier(options).leaveOneOut(X, labels).predictions, refitted);
});

test("a class that misses its threshold is part of no tie", () => {
  const model = knn.classifier({ k: 3, threshold: 0.9, positive: "a" });
  const why = model.fit([[0], [1], [2]], ["a", "b", "c"]).explain([0]);
  assert.deepEqual([why.prediction, why.tiedClasses], ["b", ["b", "c"]]);
});

test("the ROC curve is scikit-learn's, also where scores are tied", () => {
  for (const [index, { truth, scores, positive }] of curves.entries()) {
    const { thresholds, ...found } = knn.roc(truth, scores, { positive });
    assert.equal(thresholds[0], Number.POSITIVE_INFINITY);
    assertClose({ ...found, thresholds: thresholds.slice(1) }, expected.curves[index], 1e-12);
  }
});

test("breast cancer gives the lecture's figures", () => {
  const { X, y } = builtInRows("breast-cancer");
  const { train, test: held } = knn.trainTestSplit(y.length);
  const figures = [knn.classifier, knn.linearClassifier].map((make) => {
    const model = make({ scaling: "zscore" }).fit(take(X, train), take(y, train));
    const shares = model.predictProba(take(X, held)).map((row) => row[1]);
    const right = Math.round(model.score(take(X, held), take(y, held)) * held.length);
    return [right, knn.roc(take(y, held), shares).auc.toFixed(5)];
  });
  assert.deepEqual(figures, [
    [136, "0.98218"],
    [137, "0.99140"],
  ]);
});

test("large, close values and extreme units change no answer", () => {
  const { X, labels, values } = randomRows(5, 60, 2);
  const whole = X.map((row) => row.map((value) => Math.round(value * 20)));
  const changed = (change) => whole.map((row) => row.map(change));
  const answers = (rows, scaling) => [
    knn.linearClassifier({ scaling }).fit(rows, labels).predictProba(rows),
    knn.linearRegressor({ scaling }).fit(rows, values).predict(rows),
  ];
  assertClose(answers(changed((value) => value + 1.7e12)), answers(whole));
  const stretched = changed((value, column) => value * [1e50, 1e-50][column]);
  assertClose(answers(stretched, "zscore"), answers(whole, "zscore"));
  assertClose(answers(stretched)[1], answers(whole)[1]);
  for (const unit of [1e4, 1e9, 1e50]) {
    const apart = [0, 1, 2, 3, 4, 5].map((value) => [value * unit]);
    for (const y of ["aaabbb", "aabbcc"]) {
      assert.deepEqual(
        knn
          .linearClassifier()
          .fit(apart, [...y])
          .predict(apart),
        [...y],
      );
    }
  }
});

test("a far outlier on its own side of the boundary changes no probability", () => {
  const { X, values } = randomRows(6, 60, 2);
  const y = values.map((value) => value > 1.5);
  const plain = knn.linearClassifier().fit(X, y).predictProba(X);
  for (const far of [-1e9, -9999, 1e9]) {
    const model = knn.linearClassifier().fit([[far, 0], ...X], [far > 0, ...y]);
    assertClose(model.predictProba(X), plain, 1e-6);
  }
});

test("one class, one row and constant features give the plain answer", () => {
  assert.deepEqual(
    knn
      .linearClassifier()
      .fit([[1]], ["a"])
      .predictProba([[5]]),
    [[1]],
  );
  assert.deepEqual(
    knn
      .linearRegressor()
      .fit([[1]], [7])
      .predict([[5]]),
    [7],
  );
  const same = [[0.1], [0.1], [0.1], [0.1]];
  const model = knn.linearClassifier().fit(same, [true, false, true, true]);
  assertClose(model.predictProba([[9]]), [[0.25, 0.75]]);
});

test("the picture is what predict gives at each cell's centre", () => {
  const grid = { xMin: -1, xMax: 1, yMin: -2, yMax: 3, width: 90, height: 40, through: [0, 0, 1] };
  const centres = Array.from({ length: 3600 }, (_, cell) => [
    -1 + ((cell % 90) + 0.5) * (2 / 90),
    -2 + (Math.floor(cell / 90) + 0.5) * (5 / 40),
    1,
  ]);
  const { X, labels, values } = randomRows(9, 80, 3);
  for (const threshold of [0.5, 0.2, 0.6, 0, 1]) {
    const shared = { threshold, positive: "apple" };
    for (const model of [
      knn.linearClassifier({ ...shared, C: 50 }),
      knn.classifier(shared),
      knn.classifier({ ...shared, k: 10, weights: "distance" }),
    ]) {
      const { classes } = model.fit(X, labels);
      const winners = model.predict(centres).map((label) => classes.indexOf(label));
      assert.deepEqual([...model.regions(grid)], winners);
      const { regions, shares } = model.shading(grid);
      assert.deepEqual([...regions], winners);
      const exact = model.predictProba(centres).map((row, cell) => row[winners[cell]]);
      assertClose([...shares], exact, 0.001);
    }
  }
  const plane = knn.linearRegressor().fit(X, values);
  const { levels, low, high } = plane.surface(grid);
  assertClose(
    Array.from(levels, (level) => low + level * (high - low)),
    plane.predict(centres),
    1e-5,
  );
});

test("bad input names its cause", () => {
  const fit = (model) => model.fit([[0], [1]], ["a", "b"]);
  for (const [call, message] of [
    [() => knn.linearClassifier({ C: 0 }), /C must be a number above 0, not 0/],
    [() => knn.linearClassifier({ k: 3 }), /"k"/],
    [() => knn.linearRegressor({ C: 1 }), /"C"/],
    [() => knn.classifier({ threshold: 1.5 }), /threshold must be a number from 0 to 1, not 1.5/],
    [() => fit(knn.linearClassifier({ positive: "c" })), /positive must be one of the classes/],
    [() => knn.linearClassifier().predict([[0]]), /not fitted yet/],
    [() => fit(knn.linearClassifier()).predict([[null]]), /Q\[0\]\[0\]/],
    [() => knn.roc([1, 1], [0, 1]), /truth must be labels of at least 2 classes/],
    [() => knn.roc([0, 1], [0]), /scores must be/],
    [() => knn.roc([0, 1], [0, 1], { positive: "1" }), /positive must be one of the classes/],
  ]) {
    assert.throws(call, message);
  }
});
