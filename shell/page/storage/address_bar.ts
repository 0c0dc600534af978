// Keeps the address a link to what is on screen, without adding to the browser's history. What is
// private, or too big for a link, it only names.
import type { Page } from "../page.ts";
import { linkOf } from "../share/links.ts";
import { using } from "../share/snapshot.ts";
import { idOfEntry, rewriteEntry } from "./tab.ts";

/** Milliseconds between writes. Safari throws after 100 in 30 seconds. */
const pause = 400;

export class AddressBar {
  /** Whether the address holds the scene, as of the last write. */
  holdsScreen = true;
  readonly #page: Page;
  readonly #onWritten: () => void;
  /** As the user typed or followed it. */
  #arrival = location.href;
  #isDue = false;
  #busy = false;
  #visit = 0;

  constructor(page: Page, onWritten: () => void) {
    this.#page = page;
    this.#onWritten = onWritten;
  }

  /** At once after a quiet spell, else soon. */
  update(): void {
    this.#isDue = true;
    if (!this.#busy) void this.#write();
  }

  /** The user went to another address, which must stay as they typed it. */
  arrive(): void {
    this.#arrival = location.href;
    this.#isDue = false;
    this.#visit++;
  }

  async #write(): Promise<void> {
    this.#busy = true;
    while (this.#isDue) {
      const [visit, hash] = [this.#visit, location.hash];
      // In a task of its own, so that the frame that shows the change comes first.
      await new Promise((resolve) => setTimeout(resolve));
      if (visit !== this.#visit) continue;
      this.#isDue = false;
      // With any other address, a reload would lose the way back to the exercise.
      const stays = this.#page.native.isHomeOfLesson();
      const id = stays ? "" : this.#page.native.currentId();
      const link = stays ? undefined : await this.#link().catch(() => undefined);
      if (visit !== this.#visit || hash !== location.hash) continue;
      rewriteEntry(idOfEntry(), link ?? (id ? `#saved=${id}` : this.#arrival));
      this.holdsScreen = link !== undefined;
      this.#onWritten();
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
    this.#busy = false;
  }

  async #link(): Promise<string | undefined> {
    if (this.#page.native.showsLessonOfVisit()) return this.#arrival;
    const snapshot = this.#page.native.snapshotOfAddress();
    return snapshot && using(snapshot, (it) => linkOf(this.#page, it));
  }
}
