import assert from "node:assert/strict";
import { test } from "node:test";
import { loadKnn } from "../../dist/knn.mjs";
import { askPython } from "../support/python.mjs";
import { assertClose, randomRows, seededNumbers } from "../support/rows.mjs";
import { build, buildInPython } from "./sklearn_models.mjs";

const knn = await loadKnn();
const next = seededNumbers(7);
const below = (count) => Math.floor(next() * count);
const lopsided = (count, classes) =>
  Array.from({ length: count }, () => Math.floor(next() * next() * classes) * 5 - 7);

const shuffles = Array.from({ length: 200 }, (_, index) => {
  const rows = 2 + below(index % 4 === 0 ? 12 : 300);
  return {
    rows,
    seed: index === 0 ? 2 ** 32 - 1 : below(1000),
    testSize: [0.1, 0.2, 0.25, 0.3, 0.5, 0.07, 0.9][index % 7],
    folds: 2 + below(9),
    // Classes of equal size make the split draw lots between them.
    labels:
      index % 3 === 0
        ? Array.from({ length: rows }, (_, row) => "cab"[row % 3])
        : lopsided(rows, 2 + below(4)),
  };
});

const reports = Array.from({ length: 30 }, (_, index) => {
  const { values, X } = randomRows(index, 2 + index * 3, 1);
  const [truth, predicted] = [lopsided(values.length, 5), lopsided(values.length, 6)];
  return { truth, predicted, values, guesses: X.flat() };
});

const studies = [
  {},
  { scaling: "zscore", weights: "distance" },
  { scaling: "zscore", metric: "minkowski", p: 0.5, featureWeights: [2, 1, 0.5] },
  { scaling: "zscore", metric: "chebyshev", weights: "function" },
  { scaling: "minmax", metric: "manhattan", weights: "gaussian", bandwidth: 0.2 },
  { scaling: "zscore", metric: "cosine", weights: "inverse-square" },
  { scaling: "minmax", metric: "cosine" },
  { metric: "mahalanobis", weights: "distance" },
].flatMap((options, seed) => {
  const { X, labels, values } = randomRows(seed, 43, 3);
  // Leaving this row out changes the scaling beyond recognition.
  if (seed % 2 === 0 && options.weights !== "gaussian") X[5][1] = 400;
  const common = { options: { ...options, k: 4, seed }, X, folds: [3, 10, 5][seed % 3] };
  return [
    { ...common, classifies: true, y: labels, stratify: seed % 2 === 1 },
    { ...common, classifies: false, y: values, stratify: false },
  ];
});

const expected = askPython(
  `${buildInPython}
from sklearn import metrics, model_selection as selection
from sklearn.dummy import DummyClassifier, DummyRegressor

def unless_refused(work):
    try:
        return work()
    except ValueError:
        return None

def split(case, labels):
    train, test = selection.train_test_split(
        range(case["rows"]), test_size=case["testSize"], random_state=case["seed"], stratify=labels)
    return dict(train=train, test=test)

def folds(case, kind):
    made = kind(case["folds"], shuffle=True, random_state=case["seed"])
    return [dict(train=a, test=b) for a, b in made.split(case["labels"], case["labels"])]

def report(truth, predicted, values, guesses):
    def figures(average):
        return metrics.precision_recall_fscore_support(truth, predicted, average=average)
    keys = ("precision", "recall", "f1", "support")
    means = {mean: dict(zip(keys, (*figures(mean)[:3], len(truth)))) for mean in ("macro", "weighted")}
    return [
        dict(classes=np.union1d(truth, predicted), **means,
             confusion=metrics.confusion_matrix(truth, predicted),
             perClass=[dict(zip(keys, row)) for row in zip(*figures(None))],
             accuracy=metrics.accuracy_score(truth, predicted)),
        dict(r2=metrics.r2_score(values, guesses), residuals=np.subtract(values, guesses),
             rmse=metrics.root_mean_squared_error(values, guesses),
             mae=metrics.mean_absolute_error(values, guesses))]

def study(options, X, y, folds, classifies, stratify):
    X, model = np.array(X), build(options, classifies)
    kind = selection.StratifiedKFold if stratify else selection.KFold
    cv = kind(folds, shuffle=True, random_state=options["seed"])
    dummy = DummyClassifier() if classifies else DummyRegressor()
    scores = selection.cross_val_score(model, X, y, cv=cv)
    left_out = selection.cross_val_predict(model, X, y, cv=selection.LeaveOneOut())
    grid = selection.GridSearchCV(model, {"knn__n_neighbors": range(1, 8)}, cv=cv).fit(X, y)
    means = grid.cv_results_["mean_test_score"]
    best = np.flatnonzero(means.round(10) == means.round(10).max()) + 1
    score = metrics.accuracy_score if classifies else metrics.r2_score
    return dict(
        folds=dict(scores=scores, score=scores.mean(), deviation=scores.std(),
                   baseline=selection.cross_val_score(dummy, X, y, cv=cv).mean(),
                   predictions=selection.cross_val_predict(model, X, y, cv=cv)),
        leftOut=dict(predictions=left_out, score=score(y, left_out), baseline=dummy.fit(X, y).score(X, y)),
        sweep=dict(scores=means, bestK=best[0], tiedK=best[1:],
                   deviations=grid.cv_results_["std_test_score"]))

answer = dict(
    shuffles=[dict(
        split=unless_refused(lambda: split(case, None)),
        stratifiedSplit=unless_refused(lambda: split(case, case["labels"])),
        folds=unless_refused(lambda: folds(case, selection.KFold)),
        stratifiedFolds=unless_refused(lambda: folds(case, selection.StratifiedKFold)),
    ) for case in given["shuffles"]],
    reports=[report(**case) for case in given["reports"]],
    studies=[study(**case) for case in given["studies"]])`,
  { shuffles, reports, studies },
);

const shufflers = {
  split: ({ rows, testSize, seed }) => knn.trainTestSplit(rows, { testSize, seed }),
  stratifiedSplit: ({ rows, testSize, seed, labels }) =>
    knn.trainTestSplit(rows, { testSize, seed, stratify: labels }),
  folds: ({ rows, folds, seed }) => knn.kFold(rows, { folds, seed }),
  stratifiedFolds: ({ rows, folds, seed, labels }) =>
    knn.kFold(rows, { folds, seed, stratify: labels }),
};

for (const [name, shuffle] of Object.entries(shufflers)) {
  test(`${name}: the rows of scikit-learn in its order, and a refusal where it refuses`, () => {
    const wanted = expected.shuffles.map((answer) => answer[name]);
    assert.ok(wanted.filter(Boolean).length > 100);
    for (const [index, given] of shuffles.entries()) {
      if (wanted[index]) assert.deepEqual(shuffle(given), wanted[index], JSON.stringify(given));
      else assert.throws(() => shuffle(given), /testSize|stratify|folds/);
    }
  });
}

test("reports agree with scikit-learn, also for classes never predicted or never true", () => {
  const actual = reports.map(({ truth, predicted, values, guesses }) => [
    knn.classificationReport(truth, predicted),
    knn.regressionReport(values, guesses),
  ]);
  assertClose(actual, expected.reports);
});

for (const [index, { options, X, y, folds, classifies, stratify }] of studies.entries()) {
  const name = `${classifies ? "classifier" : "regressor"} ${JSON.stringify(options)}`;
  test(`folds, leave-one-out and the sweep agree with scikit-learn: ${name}`, () => {
    const model = build(knn, options, classifies);
    const { errors, ...sweep } = model.sweepK(X, y, { maxK: 7, folds, stratify });
    const actual = {
      folds: model.crossValidate(X, y, { folds, stratify }),
      leftOut: model.leaveOneOut(X, y),
      sweep,
    };
    assertClose(actual, expected.studies[index], 1e-8);
    if (classifies) assert.deepEqual(sweep.scores, expected.studies[index].sweep.scores);
  });
}
