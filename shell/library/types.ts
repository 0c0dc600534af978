// What the library takes and returns. Rows, columns and classes count from 0.
import type { Choices } from "./choices.js";

/** The name of a class. All labels of one model have the same type. */
export type Label = number | string | boolean;

/** An array of rows, or for big inputs one typed array that holds row after row. */
export type Rows =
  readonly ArrayLike<number | null>[] | { values: ArrayLike<number | null>; columns: number };

/** Takes one query's k distances, nearest first, and returns a weight of 0 or more for each. */
export type WeightsFunction = (distances: number[]) => ArrayLike<number>;

export interface Options {
  /** How many neighbours decide. Default 5. */
  k?: number;
  /** Default `euclidean`. */
  metric?: Choices["metric"];
  /** The power of `minkowski`, above 0. Default 2. */
  p?: number;
  /** Default `uniform`. */
  weights?: Choices["weights"] | WeightsFunction;
  /** The width of `gaussian` weights. Default 1. */
  bandwidth?: number;
  /** Stretches each feature after scaling: with weight 10, a difference of 1 counts as 10. */
  featureWeights?: ArrayLike<number>;
  /** Fitted on training rows only. Default `none`. */
  scaling?: Choices["scaling"];
  /** Unless it is "none", null and NaN in rows are missing values, filled from the training rows. */
  impute?: Choices["impute"];
  /** Who wins a tied vote. Default `first`, in sorted order. */
  ties?: Choices["ties"];
  /** How a regressor combines its neighbours. Default `mean`. */
  aggregate?: Choices["aggregate"];
  /** Decides folds, splits and `random` ties. Default 0. */
  seed?: number;
  /** The class that `threshold` is about. Default: the last in sorted order. */
  positive?: Label;
  /**
   * The positive class wins where its share is above this, and otherwise the best of the others
   * does. The default, 0.5, is the plain vote: the largest share wins.
   */
  threshold?: number;
}

export type LinearRegressorOptions = Pick<Options, "scaling" | "impute" | "seed">;

export interface LinearClassifierOptions
  extends LinearRegressorOptions,
    Pick<Options, "positive" | "threshold"> {
  /** The inverse of the strength of the L2 penalty, above 0. Default 1. */
  C?: number;
}

/** Entry `i` counts as positive the rows whose score is `thresholds[i]` or more. */
export interface Roc {
  fpr: number[];
  tpr: number[];
  /** Falling, from `Infinity`. */
  thresholds: number[];
  auc: number;
}

/** One row a query, nearest first. `indices` are training rows. */
export interface Neighbors {
  indices: number[][];
  distances: number[][];
}

/** Cell `i` of a row is predicted at `xMin + (i + 0.5) * ((xMax - xMin) / width)`, likewise y. */
export interface Grid {
  xMin: number;
  xMax: number;
  yMin: number;
  yMax: number;
  width: number;
  height: number;
  /** The features along x and y. Default `[0, 1]`. */
  axes?: readonly [number, number];
  /** With more than two features: a row that gives the values of those off the axes. */
  through?: ArrayLike<number>;
}

export interface Explanation<Target> {
  prediction: Target;
  /** Nearest first. The weights add up to 1. */
  neighbors: { index: number; distance: number; weight: number; target: Target }[];
  /** A vote tie: the classes that share the lead. Otherwise empty. */
  tiedClasses: Target[];
  /** A distance tie: the first row left out although as near as the last neighbour. Or null. */
  passedOver: number | null;
  /** Each feature's mean share of the distance to a training row. Empty if no distance. */
  featureShares: number[];
}

export interface Split {
  train: number[];
  test: number[];
}

export interface SplitOptions {
  /** The share of rows to test on. Default 0.25. */
  testSize?: number;
  seed?: number;
  /** Each row's label, to keep the classes' shares on both sides. */
  stratify?: ArrayLike<Label>;
}

export interface KFoldOptions extends Omit<SplitOptions, "testSize"> {
  /** Default 5. */
  folds?: number;
}

export interface FoldOptions {
  /** Default 5. They are shuffled by the model's `seed`. */
  folds?: number;
  /** Keeps the classes' shares in every fold. Default false. */
  stratify?: boolean;
}

/** Scores are accuracy or R squared. An R squared that is undefined is NaN. */
export interface Validation<Target> {
  score: number;
  /** The score of always answering with the commonest class, or the mean. */
  baseline: number;
  /** For each row, by the model that was fitted without it. */
  predictions: Target[];
}

/** `score` is the mean of `scores`, one a fold, and `deviation` their population deviation. */
export interface CrossValidation<Target> extends Validation<Target> {
  scores: number[];
  deviation: number;
}

export interface RepeatOptions extends Pick<FoldOptions, "stratify"> {
  /** The share of rows to test on. Default 0.25. */
  testSize?: number;
  /** Default 20. */
  repeats?: number;
}

/** `score` is the mean of `scores`, one a split, and `deviation` their population deviation. */
export interface RepeatedSplits {
  scores: number[];
  score: number;
  deviation: number;
}

/** Each list has one entry for each of `sizes`, the numbers of training rows. */
export interface LearningCurve {
  sizes: number[];
  /** The mean over the folds, on the rows that were fitted on. */
  trainingScores: number[];
  /** The same on the fold that was held out. */
  scores: number[];
  deviations: number[];
}

export interface SweepOptions extends FoldOptions {
  /** Default 50. */
  maxK?: number;
  /**
   * What chooses `bestK`. Default `score`. The last four are for a classifier, and are also what
   * `scores` holds. Precision, recall and F1 are of the model's `positive` class.
   */
  measure?: "score" | "error" | "balanced-accuracy" | "precision" | "recall" | "f1";
  /** Makes `bestK` the largest k within one standard error of the best. Default false. */
  oneStandardError?: boolean;
}

/** Entry `k - 1` of each list is for k. */
export interface Sweep {
  /** The mean over the folds. */
  scores: number[];
  deviations: number[];
  /** The mean share of wrong classes, or the mean RMSE. */
  errors: number[];
  /** The least k with the highest score, or where scores are undefined with the lowest error. */
  bestK: number;
  /** The larger values of k that are just as good. */
  tiedK: number[];
}

export interface ClassFigures {
  precision: number;
  recall: number;
  f1: number;
  support: number;
}

export interface ClassificationReport<L> {
  /** The sorted labels that occur in either list. */
  classes: L[];
  /** `confusion[truth][predicted]` counts rows. */
  confusion: number[][];
  perClass: ClassFigures[];
  macro: ClassFigures;
  weighted: ClassFigures;
  accuracy: number;
}

export interface RegressionReport {
  /** NaN when the true values are all the same. */
  r2: number;
  rmse: number;
  mae: number;
  /** The truth less the prediction. */
  residuals: number[];
}
