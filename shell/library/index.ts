// The library: exact k-nearest neighbours for browsers and Node, with scikit-learn's answers.

import { instantiate } from "#library-module";
import { readTable } from "../tables/read_table.ts";
import type { ReadTableOptions, Table, TableBytes } from "../tables/types.ts";
import { helpers } from "./array_helpers.ts";
import { Classifier, Regressor } from "./estimators.ts";
import { LinearClassifier, LinearRegressor } from "./linear.ts";
import { type Pca, type PcaOptions, pca } from "./pca.ts";
import type {
  ClassificationReport,
  KFoldOptions,
  Label,
  LinearClassifierOptions,
  LinearRegressorOptions,
  Options,
  RegressionReport,
  Roc,
  Rows,
  Split,
  SplitOptions,
} from "./types.ts";

export type {
  ReadTableOptions,
  Table,
  TableBytes,
  TableColumn,
  TableNote,
} from "../tables/types.ts";
export type { Classifier, Estimator, Regressor } from "./estimators.ts";
export type { LinearClassifier, LinearRegressor } from "./linear.ts";
export type { Pca, PcaOptions } from "./pca.ts";
export type * from "./types.ts";

/** Bad input throws an `Error` that names the argument, the value and the rule. */
export interface Knn {
  classifier(options?: Options): Classifier;
  regressor(options?: Options): Regressor;
  /** Logistic regression, to compare k-NN with. */
  linearClassifier(options?: LinearClassifierOptions): LinearClassifier;
  /** Least squares, to compare k-NN with. */
  linearRegressor(options?: LinearRegressorOptions): LinearRegressor;
  /** Principal components, with the signs that scikit-learn gives them. */
  pca(X: Rows, options?: PcaOptions): Pca;
  /** As scikit-learn's `roc_curve`. `positive` is by default the last label in sorted order. */
  roc<L extends Label>(
    truth: ArrayLike<L>,
    scores: ArrayLike<number>,
    options?: { positive?: L },
  ): Roc;
  /** The row numbers that scikit-learn's `train_test_split` picks, in the same order. */
  trainTestSplit(rowCount: number, options?: SplitOptions): Split;
  /** The row numbers of a shuffled `KFold`, or with `stratify` of `StratifiedKFold`. */
  kFold(rowCount: number, options?: KFoldOptions): Split[];
  classificationReport<L extends Label>(
    truth: ArrayLike<L>,
    predicted: ArrayLike<L>,
  ): ClassificationReport<L>;
  regressionReport(truth: ArrayLike<number>, predicted: ArrayLike<number>): RegressionReport;
  /** Reads the bytes of a file as saved: CSV, a workbook, JSON, ARFF, Orange or libsvm. */
  readTable(bytes: TableBytes, options?: ReadTableOptions): Promise<Table>;
}

/** Starts the WebAssembly core. Nothing that it returns ever needs freeing. */
export async function loadKnn(): Promise<Knn> {
  const native = await instantiate({ helpers });
  return {
    classifier: (options) => new Classifier(native, native.recipe(true, options)),
    regressor: (options) => new Regressor(native, native.recipe(false, options)),
    linearClassifier: (options) => new LinearClassifier(native, native.linearRecipe(true, options)),
    linearRegressor: (options) => new LinearRegressor(native, native.linearRecipe(false, options)),
    pca: (X, options) => pca(native, X, options),
    roc: (truth, scores, options) => native.roc(truth, scores, options),
    trainTestSplit: (rowCount, options) => native.trainTestSplit(rowCount, options),
    kFold: (rowCount, options) => native.kFold(rowCount, options),
    classificationReport: (truth, predicted) => native.classificationReport(truth, predicted),
    regressionReport: (truth, predicted) => native.regressionReport(truth, predicted),
    readTable: (bytes, options) => readTable(native, bytes, options),
  };
}
