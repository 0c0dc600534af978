// One piece of long work at a time in a dialog, with a bar and a way to cancel it.
import { tr } from "../../messages.ts";
import type { Dialog } from "../dialog.ts";
import { button, element, row } from "../dom.ts";
import type { Page } from "../page.ts";
import { pagePace, type Turns } from "./reading.ts";

export class DialogWork {
  #running: AbortController | undefined;

  constructor(
    private readonly page: Page,
    private readonly dialog: Dialog,
  ) {
    dialog.element.addEventListener("close", () => this.#running?.abort());
  }

  /** Cancels earlier work. A failure is shown in the dialog. Never rejects. */
  run(label: string, work: (turns: Turns) => Promise<void>): Promise<void> {
    this.#running?.abort();
    const running = new AbortController();
    this.#running = running;
    const { signal } = running;
    const bar = element("progress", { ariaLabel: label, value: 0 });
    const line = row(
      element("span", {}, label),
      bar,
      button(tr("Stop"), () => running.abort()),
    );
    line.classList.add("table-progress");
    // Quick work would only make the bar flash.
    const timer = setTimeout(() => this.dialog.body.after(line), 100);
    this.dialog.showError("");
    const pace = pagePace(signal, (share) => {
      bar.value = share;
    });
    const done = work({ pace, signal })
      .catch((error: Error) => {
        if (this.#running === running)
          this.dialog.showError(signal.aborted ? tr("Stopped.") : error.message);
      })
      .finally(() => {
        clearTimeout(timer);
        line.remove();
      });
    return this.page.track(done);
  }
}
