// In a frame, a finger on the plot scrolls the page around it until the user chooses to work in the
// plot. Otherwise a plot that fills a phone's screen would trap them, and move points as they tried.
import { tr } from "../../messages.ts";
import { button, element } from "../dom.ts";

const plotSelector = "[data-zooms='true']";

export class TouchGate {
  readonly #root: HTMLElement;
  readonly #tell: (shut: boolean) => void;
  readonly #switch = button("", () => this.#setOpen(this.#isShut()));
  /**
   * Covers the plot on a phone. Being fixed, it is outside the scroller that holds the plot there,
   * so a swipe on it goes straight to the page around the frame.
   */
  readonly #cover = element("div", { className: "touch-cover" });
  readonly #isFramed = window.parent !== window;

  /** `tell` hears whether the gate is shut, whenever that is set. */
  constructor(root: HTMLElement, tell: (shut: boolean) => void) {
    this.#tell = tell;
    this.#root = root;
    if (!this.#isFramed) return;
    this.#switch.classList.add("touch-gate");
    this.#cover.hidden = !matchMedia("(pointer: coarse)").matches;
    this.#switch.hidden = this.#cover.hidden;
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
    if (target === this.#cover) return true;
    return pointerType !== "mouse" && this.#isShut() && (target as Element).matches(plotSelector);
  }

  /** Keeps the cover and the button on the plot, whose twin may have moved or been replaced. */
  follow(): void {
    const plot = this.#isFramed && this.#root.querySelector(plotSelector);
    if (!plot) return;
    if (!this.#switch.isConnected) plot.append(this.#cover, this.#switch);
    if (this.#cover.hidden || !this.#isShut()) return;
    const box = plot.getBoundingClientRect();
    const room = (plot.closest(".scrolls") ?? this.#root).getBoundingClientRect();
    const top = Math.max(box.top, room.top);
    Object.assign(this.#cover.style, {
      left: `${box.left}px`,
      top: `${top}px`,
      width: `${box.width}px`,
      height: `${Math.max(Math.min(box.bottom, room.bottom) - top, 0)}px`,
    });
  }

  #isShut(): boolean {
    return this.#root.hasAttribute("data-scrolls-host");
  }

  #setOpen(open: boolean): void {
    this.#root.toggleAttribute("data-scrolls-host", !open);
    this.#switch.textContent = open ? tr("Done") : tr("Tap to use the plot");
    this.#switch.ariaDescription = open
      ? tr("Lets a swipe over the plot scroll the page again.")
      : null;
    this.#switch.classList.toggle("primary", open);
    this.#tell(!open);
    this.follow();
  }
}
