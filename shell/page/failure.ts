// Why the page cannot run.
import { trLater } from "../messages.ts";
import { byId, element } from "./dom.ts";

export const needsWasm = trLater(
  "The k-NN Playground needs WebAssembly with SIMD, which this browser lacks or has blocked. Try a current version of Chrome, Edge, Firefox or Safari.",
);
export const needsWebgl = trLater(
  "The k-NN Playground needs WebGL2, which this browser lacks or has switched off. Turn on hardware acceleration in its settings, or try another browser.",
);

/** Replaces the playground with the reason that it cannot run. */
export function showFailure(text: string): void {
  byId("columns").replaceWith(element("p", { className: "message", role: "alert" }, text));
}
