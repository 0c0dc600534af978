// Filled gaps, against a pipeline that starts with scikit-learn's SimpleImputer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadKnn } from "../../dist/knn.mjs";
import { askPython, runScripts } from "../support/python.mjs";
import { assertClose, randomRows, seededNumbers } from "../support/rows.mjs";

const knn = await loadKnn();

/** At most one gap a row, so that no two rows become the same point. */
function withGaps(rows, seed) {
  const next = seededNumbers(seed);
  return rows.map((row) => (next() < 0.4 ? row.with(Math.floor(next() * 3), null) : row));
}

const studies = ["mean", "median"].flatMap((impute) =>
  ["none", "zscore", "minmax"].map((scaling, seed) => {
    const { X, values } = randomRows(seed, 36, 4);
    const rows = withGaps(X, seed + 9);
    // Only one row has this feature, so some folds lack it altogether.
    if (seed === 1) for (const [at, row] of rows.entries()) row.push(at === 3 ? 2 : null);
    const options = { impute, scaling, seed, k: 3, weights: "distance" };
    return { options, X: rows.slice(0, 28), y: values.slice(0, 28), Q: rows.slice(28) };
  }),
);

const expected = askPython(
  `
import numpy as np
from sklearn import model_selection as selection
from sklearn.impute import SimpleImputer
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, StandardScaler
answer = []
for study in given:
    options, y = study["options"], study["y"]
    X, Q = (np.array(study[key], dtype=float) for key in "XQ")
    scaler = {"zscore": StandardScaler(), "minmax": MinMaxScaler()}.get(options["scaling"])
    model = make_pipeline(SimpleImputer(strategy=options["impute"]), scaler,
                          KNeighborsRegressor(3, weights="distance", algorithm="kd_tree"))
    folds = selection.KFold(4, shuffle=True, random_state=options["seed"])
    answer.append({
        "predicted": model.fit(X, y).predict(Q),
        "folds": selection.cross_val_score(model, X, y, cv=folds),
        "leftOut": selection.cross_val_predict(model, X, y, cv=selection.LeaveOneOut()),
    })`,
  studies,
);

test("predictions, folds, sweeps and leave-one-out are scikit-learn's", () => {
  for (const [at, { options, X, y, Q }] of studies.entries()) {
    const model = knn.regressor(options);
    const { predicted, folds, leftOut } = expected[at];
    assertClose(model.fit(X, y).predict(Q), predicted);
    assertClose(
      Q.map((row) => model.explain(row).prediction),
      predicted,
    );
    assertClose(model.crossValidate(X, y, { folds: 4 }).scores, folds);
    assertClose(
      model.sweepK(X, y, { folds: 4, maxK: 3 }).scores[2],
      folds.reduce((a, b) => a + b) / 4,
    );
    assertClose(model.leaveOneOut(X, y).predictions, leftOut);
  }
});

test("NaN in a flat array is missing too, also once the model has left the cache", () => {
  const [{ options, X, y, Q }] = studies.slice(3);
  const flat = (rows) => ({
    values: Float64Array.from(rows.flat(), (value) => value ?? Number.NaN),
    columns: 4,
  });
  const model = knn.regressor(options).fit(flat(X), y);
  for (let other = 0; other < 600; other++) knn.regressor({ k: 1 }).fit([[other]], [0]);
  assertClose(model.predict(flat(Q)), expected[3].predicted);
});

test("the script leaves the gaps to SimpleImputer, and gets the same scores", () => {
  const scripts = studies
    .slice(2, 4)
    .map(({ options, X, y }) => knn.regressor(options).toPython(X, y, { testSize: 0.25 }));
  for (const [at, { output }] of runScripts(scripts).entries()) {
    assert.match(scripts[at], /np\.nan/);
    assert.match(output, /^Test: /m);
    assert.doesNotMatch(output, /The playground has/);
  }
});

test("only null and NaN are missing, only in rows, and only with impute", () => {
  const fit = (options, X, y = [1, 2]) => knn.regressor({ k: 1, ...options }).fit(X, y);
  const impute = "mean";
  assert.throws(() => fit({}, [[1], [null]]), /X\[1\]\[0\] must be a finite number.* not null/);
  for (const bad of ["3", undefined, Infinity]) {
    assert.throws(() => fit({ impute }, [[1], [bad]]), /X\[1\]\[0\] must be a finite number/);
  }
  assert.throws(() => fit({ impute }, [[1], [1, 2]]), /X\[1\] must be an array of 1 number/);
  assert.throws(() => fit({ impute }, [[1], [2]], [1, null]), /y\[1\] must be/);
  assert.throws(() => knn.classifier({ impute: "mode" }), /impute must be/);
});
