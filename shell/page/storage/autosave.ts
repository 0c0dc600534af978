// Carries out the writes that the core asks for, one at a time.
import type { Native, Write } from "#page-module";
import { readRecords, writeRecord } from "./database.ts";

export class Autosave {
  /** True during a write that is too long to finish while the page closes. */
  isLong = false;
  /** Set once everything has been deleted, so that nothing is written again. */
  isStopped = false;
  readonly #native: Native;
  #writing?: Promise<void>;

  constructor(native: Native) {
    this.#native = native;
  }

  /** Resolves once every change so far has been stored or refused. */
  save(): Promise<void> {
    this.#writing ??= this.#writeAll().finally(() => {
      this.#writing = undefined;
      this.isLong = false;
    });
    return this.#writing;
  }

  /** For a page that is closing: does not wait for the write that is under way. */
  hurry(): void {
    for (let write = this.#next(); write; write = this.#next()) void this.#write(write);
  }

  #next(): Write | undefined {
    return this.isStopped ? undefined : this.#native.nextWrite(Date.now());
  }

  async #writeAll(): Promise<void> {
    const onPause = (): void => {
      this.isLong = true;
    };
    for (let write = this.#next(); write; write = this.#next()) {
      const mayBeNew = write.isWhole();
      if ((await this.#write(write, onPause)) && mayBeNew) {
        readRecords(this.#native, () => this.#native.tidyStorage()).catch(() => {});
      }
    }
  }

  async #write(write: Write, onPause?: () => void): Promise<boolean> {
    // It fails where storage is blocked or full.
    const succeeded = await writeRecord(write, onPause).catch(() => false);
    this.#native.endWrite(write, succeeded);
    write.delete();
    return succeeded;
  }
}
