// Repeated splits, learning curves and the measures that choose k, against scikit-learn.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadKnn } from "../../dist/knn.mjs";
import { askPython } from "../support/python.mjs";
import { assertClose, randomRows } from "../support/rows.mjs";

const knn = await loadKnn();
const maxK = 8;
const folds = 3;

const studies = [0, 1, 2, 3].map((seed) => {
  const { X, labels, values } = randomRows(seed, 60 + seed, 3);
  const y = [
    labels,
    labels.map((label) => (label === "Quince" ? "rare" : "common")),
    labels,
    values,
  ][seed];
  if (seed === 2) for (let row = 0; row < X.length; row += 5) X[row][row % 3] = null;
  const classifies = seed < 3;
  return {
    X,
    y,
    classifies,
    stratify: seed === 1,
    measures: classifies ? ["score", "balanced-accuracy", "precision", "recall", "f1"] : ["score"],
    options: {
      k: 3,
      seed: seed * 11,
      scaling: "zscore",
      weights: "distance",
      impute: "mean",
      ...(classifies && { positive: seed === 1 ? "rare" : "fig" }),
    },
  };
});

const modelOf = ({ classifies, options }) => knn[classifies ? "classifier" : "regressor"](options);
const curves = studies.map((study) =>
  modelOf(study).learningCurve(study.X, study.y, { folds, stratify: study.stratify }),
);

const expected = askPython(
  `import numpy as np
from sklearn import metrics, model_selection as selection
from sklearn.impute import SimpleImputer
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
answer = []
for study, sizes in given:
    X, y, options = np.array(study["X"], dtype=float), np.array(study["y"]), study["options"]
    seed, kind = options["seed"], KNeighborsClassifier if study["classifies"] else KNeighborsRegressor
    build = lambda k: make_pipeline(SimpleImputer(), StandardScaler(), kind(k, weights="distance"))
    cv = (selection.StratifiedKFold if study["stratify"] else selection.KFold)(${folds}, shuffle=True, random_state=seed)
    splits = []
    for turn in range(6):
        a, b, y_a, y_b = selection.train_test_split(
            X, y, test_size=0.3, random_state=seed + turn, stratify=y if study["stratify"] else None)
        splits.append(build(3).fit(a, y_a).score(b, y_b))
    _, training, held = selection.learning_curve(build(3), X, y, train_sizes=sizes, cv=cv, shuffle=True, random_state=seed)
    of_one = lambda metric: lambda *both: metric(*both, labels=[options["positive"]], average="macro", zero_division=0)
    measures = {"score": metrics.accuracy_score if study["classifies"] else metrics.r2_score,
        "balanced-accuracy": metrics.balanced_accuracy_score, "precision": of_one(metrics.precision_score),
        "recall": of_one(metrics.recall_score), "f1": of_one(metrics.f1_score)}
    answers = [[(y[test], build(k).fit(X[train], y[train]).predict(X[test])) for train, test in cv.split(X, y)]
        for k in range(1, ${maxK + 1})]
    sweeps = {}
    for name in study["measures"]:
        scores = np.array([[measures[name](*fold) for fold in at_k] for at_k in answers])
        means = scores.mean(axis=1)
        best = means.round(12).argmax()
        within = means >= means[best] - scores[best].std(ddof=1) / ${folds} ** 0.5 - 1e-12
        sweeps[name] = [means, best + 1, np.flatnonzero(within)[-1] + 1]
    answer.append({"splits": {"scores": splits, "score": np.mean(splits), "deviation": np.std(splits)},
        "curve": {"sizes": sizes, "trainingScores": training.mean(axis=1), "scores": held.mean(axis=1),
            "deviations": held.std(axis=1)}, "sweeps": sweeps})`,
  studies.map((study, index) => [study, curves[index].sizes]),
);

test("split i of repeatedSplits is train_test_split with the seed plus i", () => {
  for (const [index, study] of studies.entries()) {
    const { X, y, stratify } = study;
    const found = modelOf(study).repeatedSplits(X, y, { testSize: 0.3, repeats: 6, stratify });
    assertClose(found, expected[index].splits);
  }
  const { X, y } = studies[0];
  for (const model of [knn.classifier(), knn.linearClassifier()]) {
    const usual = model.repeatedSplits(X, y);
    assert.deepEqual(usual, model.repeatedSplits(X, y, { testSize: 0.25, repeats: 20 }));
  }
});

test("the learning curve is learning_curve's, in ten steps up to what the folds leave", () => {
  assert.deepEqual(curves[0].sizes, [4, 8, 12, 16, 20, 24, 28, 32, 36, 40]);
  for (const [index, curve] of curves.entries()) assertClose(curve, expected[index].curve);
});

test("each measure chooses its k, also by the one-standard-error rule", () => {
  for (const [index, study] of studies.entries()) {
    const { X, y, stratify } = study;
    for (const measure of study.measures) {
      const sweep = (more) =>
        modelOf(study).sweepK(X, y, { maxK, folds, stratify, measure, ...more });
      const found = [sweep().scores, sweep().bestK, sweep({ oneStandardError: true }).bestK];
      assertClose(found, expected[index].sweeps[measure], 1e-9, measure);
    }
  }
});

test("bad options are named", () => {
  const { X, y } = studies[3];
  const model = knn.regressor();
  assert.throws(() => model.repeatedSplits(X, y, { repeats: 0 }), /repeats must be/);
  assert.throws(() => model.repeatedSplits(X, y, { testSize: 0 }), /testSize/);
  assert.throws(() => model.repeatedSplits(X, y, { testSize: 0.95 }), /k must be .* every split/);
  assert.throws(() => model.sweepK(X, y, { measure: "f1" }), /measure must be score or error/);
});
