// The pictures of a picker. The engine draws them one by one while its dialog is open.
import "./gallery.css";
import type { Thumbnail } from "#page-module";
import { runToEnd } from "../../tables/pace.ts";
import type { Dialog } from "../dialog.ts";
import { element } from "../dom.ts";
import { nextTask, pagePace } from "../import/reading.ts";
import type { Page } from "../page.ts";

export class Pictures {
  readonly #frames = new Map<string, HTMLElement>();

  constructor(
    private readonly page: Page,
    private readonly start: (key: string, dark: boolean) => Thumbnail,
  ) {}

  /** Has its final size at once, so that nothing moves when the picture comes. */
  frame(key: string): HTMLElement {
    const frame = element("span", { className: "gallery-picture" });
    this.#frames.set(key, frame);
    return frame;
  }

  /** Fills every frame. A failure is shown in the dialog, whose choices still work. */
  drawIn(dialog: Dialog): void {
    const closed = new AbortController();
    dialog.element.addEventListener("close", () => closed.abort());
    const drawn = this.#draw(closed.signal).catch((error: Error) => {
      if (!closed.signal.aborted) dialog.showError(error.message);
    });
    void this.page.track(drawn);
  }

  async #draw(signal: AbortSignal): Promise<void> {
    const dark = document.documentElement.style.colorScheme === "dark";
    for (const [key, frame] of this.#frames) {
      await nextTask();
      signal.throwIfAborted();
      const thumbnail = this.start(key, dark);
      try {
        await runToEnd(thumbnail, pagePace(signal));
        const src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(thumbnail.svg())}`;
        frame.append(element("img", { src, alt: "", draggable: false }));
      } finally {
        thumbnail.delete();
      }
    }
  }
}
