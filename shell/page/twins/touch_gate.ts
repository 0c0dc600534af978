// In a frame, a finger on the plot scrolls the page around it until the user chooses to work in the
// plot. Otherwise a plot that fills a phone's screen would trap them, and move points as they tried.
import { button } from "../dom.ts";

const plotSelector = "[data-zooms='true']";

export class TouchGate {
  readonly #root: HTMLElement;
  readonly #switch = button("", () => this.#setOpen(this.#isShut()));
  readonly #isFramed = window.parent !== window;

  constructor(root: HTMLElement) {
    this.#root = root;
    if (!this.#isFramed) return;
    this.#switch.classList.add("touch-gate");
    this.#switch.hidden = !matchMedia("(pointer: coarse)").matches;
    this.#setOpen(false);

    let tapOpens = false;
    root.addEventListener("pointerdown", (event) => {
      tapOpens = this.holdsBack(event);
      // A laptop with a touch screen needs the button only once a finger is used.
      if (tapOpens) this.#switch.hidden = false;
    });
    // A swipe ends in no click.
    root.addEventListener("click", () => {
      if (tapOpens) this.#setOpen(true);
      tapOpens = false;
    });
    // Whoever has scrolled on and comes back is reading again.
    new IntersectionObserver((entries) => {
      if (!entries.at(-1)?.isIntersecting) this.#setOpen(false);
    }).observe(root);
  }

  /** Whether this press is left to the page around the frame. */
  holdsBack({ pointerType, target }: PointerEvent): boolean {
    return pointerType !== "mouse" && this.#isShut() && (target as Element).matches(plotSelector);
  }

  /** Keeps the button on the plot, whose twin may have been replaced. */
  follow(): void {
    if (this.#isFramed && !this.#switch.isConnected) {
      this.#root.querySelector(plotSelector)?.append(this.#switch);
    }
  }

  #isShut(): boolean {
    return this.#root.hasAttribute("data-scrolls-host");
  }

  #setOpen(open: boolean): void {
    this.#root.toggleAttribute("data-scrolls-host", !open);
    this.#switch.textContent = open ? "Done" : "Tap to use the plot";
    this.#switch.ariaDescription = open
      ? "Lets a swipe over the plot scroll the page again."
      : null;
    this.#switch.classList.toggle("primary", open);
  }
}
