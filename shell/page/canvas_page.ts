// The running page: joins the frame loop, the twins and the listeners of the shell's features.

import type { Frame, Native } from "#page-module";
import { plainInput, type Send } from "./canvas.ts";
import { byId } from "./dom.ts";
import { Graphics } from "./graphics.ts";
import { matchLook } from "./look.ts";
import { Loop } from "./loop.ts";
import { announce, notify } from "./notices.ts";
import type { Page } from "./page.ts";
import { watchSurroundings } from "./surroundings.ts";
import { installTwins } from "./twins/index.ts";

export class CanvasPage implements Page {
  readonly lessonSlot = byId("lesson");
  readonly bannerSlot = byId("banner");
  readonly notify = notify;
  readonly announce = announce;
  readonly native: Native;
  readonly source: string;
  readonly #canvas = byId("canvas") as HTMLCanvasElement;
  readonly #events = new EventTarget();
  readonly #loop: Loop;
  readonly #showTwins: (frame: Frame) => void;
  #commits: number;
  #frames = 0;

  constructor(native: Native, source: string) {
    this.source = source;
    this.native = native;
    this.#commits = native.commits();
    const surroundings = watchSurroundings(byId("stage"), this.#canvas, () => this.#loop.wake());
    const graphics = new Graphics(this.#canvas, native, () => this.#loop.wake());
    this.#loop = new Loop((stirred) => {
      const [again, frame] = native.tick(surroundings(), stirred);
      if (frame) {
        graphics.drawn(!again);
        this.#show(frame);
      }
      // Showing a frame can resize or scroll things, which the browser reports a frame later.
      return again || frame !== undefined;
    });
    this.#showTwins = installTwins(this, this.send);
    matchLook(native, { dark: surroundings().dark, zoom: 1 });
    this.onRequest("notice", (text) => notify(text));
    this.onRequest("announce", announce);
  }

  /** Draws the first frame. */
  start(): void {
    this.#loop.start();
  }

  readonly send: Send = (id, kind, detail) => {
    this.native.sendInput(id, kind, { ...plainInput, ...detail });
    this.#loop.wake();
    // The clipboard, file pickers and the soft keyboard answer only while a press is being handled.
    if (kind === "activate") this.#loop.flush();
  };

  wake(): void {
    this.#loop.wake();
    this.#tellChanges();
  }

  applyInput(): void {
    // A frame takes one action. None is drawn within another, or while the canvas has no size.
    for (let drawn = -1; drawn < this.#frames && this.native.hasInputs(); ) {
      drawn = this.#frames;
      this.#loop.wake();
      this.#loop.flush();
    }
  }

  settled(): Promise<void> {
    return this.#loop.settled();
  }

  track<T>(work: Promise<T>): Promise<T> {
    return this.#loop.track(work);
  }

  onRequest(name: string, listener: (detail: string) => void): void {
    this.#events.addEventListener(`request ${name}`, (event) =>
      listener((event as CustomEvent<string>).detail),
    );
  }

  request(name: string, detail = ""): void {
    this.#events.dispatchEvent(new CustomEvent(`request ${name}`, { detail }));
  }

  onChange(listener: () => void): void {
    this.#events.addEventListener("change", () => listener());
  }

  onFrame(listener: () => void): void {
    this.#events.addEventListener("frame", () => listener());
  }

  toClient([x, y]: readonly [number, number]): [number, number] {
    if (this.native.stagePlot()) this.#loop.wake();
    this.#loop.flush();
    const [across, down] = this.native.plotToCanvas(x, y);
    const { left, top } = this.#canvas.getBoundingClientRect();
    return [left + across, top + down];
  }

  preferredHeight(): number {
    const { width, top } = byId("stage").getBoundingClientRect();
    return Math.ceil(top + this.native.preferredHeight(width));
  }

  scrollToTop(): void {
    byId("twins").querySelector("[data-sticky]")?.scrollTo(0, 0);
  }

  #show(frame: Frame): void {
    this.#frames++;
    matchLook(this.native, frame);
    this.#showTwins(frame);
    for (const { name, detail } of frame.requests) this.request(name, detail);
    this.#tellChanges();
    this.#events.dispatchEvent(new Event("frame"));
  }

  #tellChanges(): void {
    while (this.#commits < this.native.commits()) {
      this.#commits++;
      this.#events.dispatchEvent(new Event("change"));
    }
  }
}
