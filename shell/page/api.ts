// `window.playground`: what a script on the same page may do.
import { inEnglish } from "./language/english.ts";
import { applyPatch, currentLanguage } from "./language/index.ts";
import type { Page } from "./page.ts";

export type State = Record<string, unknown>;

export class Playground extends EventTarget {
  readonly #page: Page;
  readonly #toLink: () => Promise<string>;

  constructor(page: Page, toLink: () => Promise<string>) {
    super();
    this.#page = page;
    this.#toLink = toLink;
    page.onChange(() => this.dispatchEvent(new Event("change")));
  }

  getState(): State {
    return { ...this.#page.native.getState(), lang: currentLanguage().code };
  }

  setState(patch: unknown): void {
    this.#page.applyInput();
    applyPatch(this.#page, patch, this.#page.native.setState);
  }

  predict(queries: unknown): (number | string)[] {
    const { native } = this.#page;
    return inEnglish(native, () => native.predict(queries));
  }

  toClient(position: readonly [number, number]): [number, number] {
    return this.#page.toClient(position);
  }

  toLink(): Promise<string> {
    return this.#toLink();
  }

  settled(): Promise<void> {
    return this.#page.settled();
  }
}

declare global {
  interface Window {
    playground: Playground;
  }
}
