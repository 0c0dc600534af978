// Asks for animation frames while there is something to do, and for none when there is not.
import { isFramed } from "./host/frame.ts";

/**
 * A page that is hidden, or in a frame out of sight, gets no animation frames, yet `settled` must
 * end. Any other waits for a slow one, because scrolls and closed dialogs are only reported with it.
 */
const frameWaitMs = (): number => (document.hidden || isFramed ? 100 : 3000);

export class Loop {
  readonly #tick: (stirred: boolean) => boolean;
  #started = false;
  #ticking = false;
  #stirred = true;
  #frame = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #waiting: (() => void)[] = [];
  #tracked = 0;

  /** `tick` returns true if it has more to do. */
  constructor(tick: (stirred: boolean) => boolean) {
    this.#tick = tick;
  }

  start(): void {
    this.#started = true;
    this.flush();
  }

  wake(): void {
    this.#stirred = true;
    this.#schedule();
  }

  /** Draws now what `wake` asked for. */
  flush(): void {
    if (this.#started && this.#stirred && !this.#ticking) this.#run();
  }

  settled(): Promise<void> {
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      this.#schedule();
    });
  }

  async track<T>(work: Promise<T>): Promise<T> {
    this.#tracked++;
    try {
      return await work;
    } finally {
      this.#tracked--;
      this.wake();
    }
  }

  #schedule(): void {
    if (!this.#started) return;
    this.#frame ||= requestAnimationFrame(() => this.#run());
    if (this.#waiting.length > 0) this.#timer ??= setTimeout(() => this.#run(), frameWaitMs());
  }

  #run(): void {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
    this.#frame = 0;
    this.#timer = undefined;
    const stirred = this.#stirred;
    this.#stirred = false;
    this.#ticking = true;
    try {
      if (this.#tick(stirred) || this.#stirred) this.#schedule();
      else if (this.#tracked === 0) for (const resolve of this.#waiting.splice(0)) resolve();
    } finally {
      this.#ticking = false;
    }
  }
}
