// Logistic regression and least squares, to compare k-NN with.
import { Model } from "./estimators.ts";
import type { Grid, Label, Rows } from "./types.ts";

export class LinearClassifier<L extends Label = Label> extends Model<L> {
  /** The sorted labels, in the type they came in. Empty until fitted. */
  get classes(): L[] {
    return [...(this.fitted?.classes ?? [])];
  }

  /** Fits to convergence, replacing any earlier fit, and returns this model. */
  override fit<Given extends L>(X: Rows, y: ArrayLike<Given>): LinearClassifier<Given> & this {
    return super.fit(X, y) as LinearClassifier<Given> & this;
  }

  /** One row of probabilities a query, in the order of `classes`. */
  predictProba(Q: Rows): number[][] {
    return this.native.predictProba(this.fitted, Q);
  }

  /** The predicted position in `classes` at the centre of each cell, row by row from `yMin`. */
  regions(grid: Grid): Uint8Array {
    return this.native.regions(this.fitted, grid);
  }

  /** `regions`, and in each cell the winner's probability, to within 0.001. */
  shading(grid: Grid): { regions: Uint8Array; shares: Float32Array } {
    return this.native.shading(this.fitted, grid);
  }
}

export class LinearRegressor extends Model<number> {
  /** As for k-NN, but a level can be below 0 or above 1. */
  surface(grid: Grid): { levels: Float32Array; low: number; high: number } {
    return this.native.surface(this.fitted, grid);
  }
}
