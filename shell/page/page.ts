// What each feature of the shell is given by `installX(page)`.
import type { Native } from "#page-module";

export interface NoticeAction {
  label: string;
  run: () => void;
}

export interface Page {
  readonly native: Native;
  /** Call after changing the scene through `native`: draws a frame and tells `onChange`. */
  wake(): void;
  /** Call before a script changes the scene, so that input which came earlier takes effect first. */
  applyInput(): void;
  /** Resolves once queued input is handled, jobs have finished and the frame is drawn. */
  settled(): Promise<void>;
  /** Holds `settled()` back until `work` ends, and returns it. */
  track<T>(work: Promise<T>): Promise<T>;
  /** Hears `ui.request(name, detail)`. The top bar sends its buttons' keys. */
  onRequest(name: string, listener: (detail: string) => void): void;
  /** Does as if the canvas had made that request. */
  request(name: string, detail?: string): void;
  /** Once for each committed change of the scene, by whatever route. */
  onChange(listener: () => void): void;
  /** After each frame that was drawn. */
  onFrame(listener: () => void): void;
  /** Shows plain text until the next press or, if it has an action, until it is closed. The result takes it away. */
  notify(text: string, ...actions: NoticeAction[]): () => void;
  /** Has a screen reader say this. */
  announce(text: string): void;
  /** Where a position on the plot is in the window. */
  toClient(position: readonly [number, number]): [number, number];
  /** The height in CSS pixels at which the page is comfortable at its present width. */
  preferredHeight(): number;
  /** Scrolls the panel of settings and results back to its top, which on a phone is the plot. */
  scrollToTop(): void;
  /** For lesson text: beside the canvas when wide, above it when narrow. Takes no room if empty. */
  readonly lessonSlot: HTMLElement;
  /** A strip above everything, for a lasting statement. Takes no room if empty. */
  readonly bannerSlot: HTMLElement;
  /** The page's own markup as it was before any script changed it, doctype included. */
  readonly source: string;
}
