// Keeps the picture when the browser takes the WebGL context away. A page gets about 16 contexts,
// so of twenty embeds some are always without one: those show a still copy until they are next used.

import type { Native } from "#page-module";
import { element } from "./dom.ts";

export class Graphics {
  readonly #canvas: HTMLCanvasElement;
  readonly #control: WEBGL_lose_context | null | undefined;
  #still: HTMLCanvasElement | undefined;
  #stillIsCurrent = false;
  #lost = false;

  constructor(canvas: HTMLCanvasElement, native: Native, wake: () => void) {
    this.#canvas = canvas;
    this.#control = canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context");
    canvas.addEventListener("webglcontextlost", (event) => {
      // Without this the browser never offers the context back.
      event.preventDefault();
      this.#lost = true;
      native.contextLost();
      canvas.style.visibility = "hidden";
      if (this.#still) canvas.after(this.#still);
      if (window.parent !== window && !this.#stillIsCurrent) wake();
    });
    canvas.addEventListener("webglcontextrestored", () => {
      this.#lost = false;
      native.contextRestored();
      wake();
    });
  }

  /** Call in the task that drew a frame, while its pixels can still be read. */
  drawn(isLast: boolean): void {
    this.#stillIsCurrent = false;
    if (this.#lost) {
      this.#control?.restoreContext();
      return;
    }
    this.#canvas.style.visibility = "";
    this.#still?.remove();
    // The context in use is the last that a browser takes, so it needs no copy of each frame.
    if (isLast && window.parent !== window && !document.body.matches(":hover")) this.#copy();
  }

  #copy(): void {
    const { width, height, style } = this.#canvas;
    this.#still ??= element("canvas");
    Object.assign(this.#still, { width, height }).style.cssText = style.cssText;
    this.#still.getContext("2d")?.drawImage(this.#canvas, 0, 0);
    this.#stillIsCurrent = !this.#canvas.getContext("webgl2")?.isContextLost();
  }
}
