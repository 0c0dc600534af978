// Models. Each keeps its training rows in JavaScript, where the garbage collector sees them; the
// core remembers only the latest few fits, and refits a model that it has forgotten.
import type { Native } from "#library-module";
import type {
  CrossValidation,
  Explanation,
  FoldOptions,
  Grid,
  Label,
  LearningCurve,
  Neighbors,
  RepeatedSplits,
  RepeatOptions,
  Rows,
  Sweep,
  SweepOptions,
  Validation,
} from "./types.ts";

/** What every kind of model can do. */
export abstract class Model<Target> {
  /** @internal */
  protected readonly native: Native;
  /** @internal The task and the checked options. */
  protected readonly recipe: unknown;
  /** @internal What the core needs to find this fit, or to repeat it. */
  protected fitted: { classes: Target[] } | undefined;

  /** @internal */
  constructor(native: Native, recipe: unknown) {
    this.native = native;
    this.recipe = recipe;
  }

  /** Copies the training rows, replacing any earlier ones, and returns this model. */
  fit(X: Rows, y: ArrayLike<Target>): this {
    this.fitted = this.native.fit(this.recipe, X, y);
    return this;
  }

  /** One label or value a row. */
  predict(Q: Rows): Target[] {
    return this.native.predict(this.fitted, Q);
  }

  /** Accuracy, or R squared. That is undefined, and so NaN, when `y` is constant. */
  score(X: Rows, y: ArrayLike<Target>): number {
    return this.native.score(this.fitted, X, y);
  }

  /** Scores these options on each fold, fitted on the other folds. This model is left as it is. */
  crossValidate(X: Rows, y: ArrayLike<Target>, options?: FoldOptions): CrossValidation<Target> {
    return this.native.crossValidate(this.recipe, X, y, options);
  }

  /** Scores these options on many splits. Split `i` has the model's `seed` plus `i`. */
  repeatedSplits(X: Rows, y: ArrayLike<Target>, options?: RepeatOptions): RepeatedSplits {
    return this.native.repeatedSplits(this.recipe, X, y, options);
  }

  /** Cross-validates these options with up to ten numbers of training rows. */
  learningCurve(X: Rows, y: ArrayLike<Target>, options?: FoldOptions): LearningCurve {
    return this.native.learningCurve(this.recipe, X, y, options);
  }

  /** Predicts each row from all the others. This model is left as it is. */
  leaveOneOut(X: Rows, y: ArrayLike<Target>): Validation<Target> {
    return this.native.leaveOneOut(this.recipe, X, y);
  }
}

/** What k-NN can do besides. */
export abstract class Estimator<Target> extends Model<Target> {
  /** The nearest training rows: the model's k of them, unless another is given. */
  kneighbors(Q: Rows, options?: { k?: number }): Neighbors {
    return this.native.kneighbors(this.fitted, Q, options);
  }

  /** Why one row gets its prediction. */
  explain(row: ArrayLike<number | null>): Explanation<Target> {
    const found = this.native.explain(this.fitted, row);
    return { ...found, passedOver: found.passedOver ?? null };
  }

  /** What `score` would give at each k from 1 to `maxK` (default 50), from one search. */
  scoresByK(X: Rows, y: ArrayLike<Target>, options?: { maxK?: number }): number[] {
    return this.native.scoresByK(this.fitted, X, y, options);
  }

  /** Cross-validates each k from 1 to `maxK` (default 50). This model is left as it is. */
  sweepK(X: Rows, y: ArrayLike<Target>, options?: SweepOptions): Sweep {
    return this.native.sweepK(this.recipe, X, y, options);
  }

  /** A scikit-learn script that splits these rows, fits these options and prints the scores. */
  toPython(X: Rows, y: ArrayLike<Target>, options?: FoldOptions & { testSize?: number }): string {
    return this.native.toPython(this.recipe, X, y, options);
  }
}

export class Classifier<L extends Label = Label> extends Estimator<L> {
  /** The sorted labels, in the type they came in. Empty until fitted. */
  get classes(): L[] {
    return [...(this.fitted?.classes ?? [])];
  }

  /** Copies the training rows, replacing any earlier ones, and returns this model. */
  override fit<Given extends L>(X: Rows, y: ArrayLike<Given>): Classifier<Given> & this {
    return super.fit(X, y) as Classifier<Given> & this;
  }

  /** One row of vote shares a query, in the order of `classes`. */
  predictProba(Q: Rows): number[][] {
    return this.native.predictProba(this.fitted, Q);
  }

  /** The predicted position in `classes` at the centre of each cell, row by row from `yMin`. */
  regions(grid: Grid): Uint8Array {
    return this.native.regions(this.fitted, grid);
  }

  /** `regions`, and in each cell the winner's share of the vote, to within 0.001. */
  shading(grid: Grid): { regions: Uint8Array; shares: Float32Array } {
    return this.native.shading(this.fitted, grid);
  }
}

export class Regressor extends Estimator<number> {
  /**
   * For colouring: the prediction at the centre of each cell, row by row from `yMin`, as a level
   * from 0 at the lowest training target to 1 at the highest, to within 0.001.
   */
  surface(grid: Grid): { levels: Float32Array; low: number; high: number } {
    return this.native.surface(this.fitted, grid);
  }
}
