// The page's Embind functions. Each feature adds its own to this interface.
import type { Answer } from "../answer.ts";
import type { Translate } from "../messages.ts";

export { type Answer, unwrap } from "../answer.ts";

export interface Native {
  readonly HEAPU8: Uint8Array;
  translate: Translate;
  /** Grows by one for each committed change of the scene. */
  commits(): number;
  /** As JSON text. */
  getState(): Answer<string>;
  setState(patch: unknown): Answer<undefined>;
  predict(queries: unknown): Answer<(number | string)[]>;
}
