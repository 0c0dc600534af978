// Principal component analysis. The result keeps all that it needs in JavaScript.
import type { Native } from "#library-module";
import type { Options, Rows } from "./types.ts";

export interface PcaOptions extends Pick<Options, "scaling"> {
  /** How many to find: at most the rows and the columns of `X`. Default 2. */
  components?: number;
}

export interface Pca {
  /** Each component's share of all the variance, largest first. 0 if the rows are all the same. */
  explainedVarianceRatio: number[];
  /** One unit vector a component, whose entry of the largest size is positive. */
  components: number[][];
  /** Each row's position along each component, from the mean of `X`. */
  transform(Q: Rows): number[][];
}

/** @internal */
export function pca(native: Native, X: Rows, options: PcaOptions | undefined): Pca {
  const fitted = native.pca(X, options);
  return {
    explainedVarianceRatio: fitted.explained,
    components: structuredClone(fitted.components),
    transform: (Q) => native.pcaTransform(fitted, Q),
  };
}
