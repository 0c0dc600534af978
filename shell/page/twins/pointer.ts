// Mouse, pen and fingers on the twins: hovering, drags, pinches and Ctrl+wheel.
import type { InputDetail } from "#page-module";
import type { Send } from "../canvas.ts";
import type { Page } from "../page.ts";
import { Dismissals } from "./dismissal.ts";
import { twinOf } from "./elements.ts";
import type { TouchGate } from "./touch_gate.ts";

interface Spot {
  x: number;
  y: number;
}

/** The pointers that are down on one slider or area. */
interface Hold {
  id: number;
  target: HTMLElement;
  pointers: Map<number, Spot>;
  /** False once it has become a pinch or a pan, or was cancelled. */
  pressing: boolean;
  /** Where it began, for as long as it may yet turn into a swipe that scrolls. */
  undecidedFrom?: Spot;
}

/** How far a finger goes sideways before it is plain that it is not scrolling. */
const sidewaysPixels = 10;

const zooms = (target: EventTarget | null): boolean =>
  target instanceof HTMLElement && target.dataset.zooms === "true";

function spanOf(pointers: Map<number, Spot>): Spot & { length: number } {
  const [a = { x: 0, y: 0 }, b = a] = pointers.values();
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, length: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
}

export class Pointers {
  readonly #root: HTMLElement;
  readonly #page: Page;
  readonly #send: Send;
  readonly #gate: TouchGate;
  readonly #dismissals = new Dismissals();
  #hold: Hold | undefined;
  #over = 0;

  constructor(root: HTMLElement, page: Page, send: Send, gate: TouchGate) {
    this.#root = root;
    this.#page = page;
    this.#send = send;
    this.#gate = gate;
    for (const type of [
      "pointerover",
      "pointerdown",
      "pointermove",
      "pointerup",
      "pointerleave",
    ] as const) {
      root.addEventListener(type, (event) => this.#hover(event));
    }
    root.addEventListener("pointerdown", (event) => this.#down(event));
    root.addEventListener("pointermove", (event) => this.#move(event));
    // On the document, which still hears of a pointer whose twin has gone in mid-drag.
    document.addEventListener("pointerup", (event) => this.#up(event, "release"));
    document.addEventListener("pointercancel", (event) => this.#up(event, "cancel"));
    document.addEventListener("lostpointercapture", (event) => this.#up(event, "release"));
    root.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    root.addEventListener("touchmove", (event) => this.#claim(event), { passive: false });
    root.addEventListener("keydown", (event) => event.key === "Escape" && this.#endPress("cancel"));
    root.addEventListener("contextmenu", (event) => this.#hold && event.preventDefault());
  }

  #spot(event: MouseEvent): Spot {
    const { left, top } = this.#root.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  #detail(event: PointerEvent): Partial<InputDetail> {
    const { shiftKey, altKey } = event;
    return { ...this.#spot(event), touch: event.pointerType === "touch", shiftKey, altKey };
  }

  /** Moving within a button changes nothing, so it draws no frame. */
  #hover(event: PointerEvent): void {
    const away = event.type === "pointerleave" || event.pointerType === "touch";
    const twin = away || !event.target ? undefined : twinOf.get(event.target);
    const over = twin?.id ?? 0;
    if (over === this.#over && event.type === "pointermove" && twin?.role !== "application") return;
    this.#over = over;
    const { x, y } = this.#spot(event);
    this.#page.native.point(over, x, y, !away && event.buttons === 1);
    this.#page.wake();
  }

  #down(event: PointerEvent): void {
    const target = event.target as HTMLElement;
    const twin = twinOf.get(target);
    const pans = event.button === 1 && zooms(target);
    if (twin?.role !== "slider" && twin?.role !== "application") return;
    if ((event.button !== 0 && !pans) || this.#gate.holdsBack(event)) return;
    if (this.#hold) {
      if (this.#hold.target !== target || !zooms(target)) return;
      this.#endPress("cancel");
    } else {
      const dismisses =
        this.#dismissals.closesPopup(event) ||
        (twin.role === "application" && this.#dismissals.leavesField());
      // A field must hand in what was typed before this press takes effect.
      if (event.pointerType === "touch") target.focus({ preventScroll: true });
      else if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
      if (dismisses) return;
      this.#hold = { id: twin.id, target, pointers: new Map(), pressing: !pans };
      if (!zooms(target)) this.#hold.undecidedFrom = this.#spot(event);
      if (pans) event.preventDefault();
      else this.#send(twin.id, "press", this.#detail(event));
    }
    this.#hold.pointers.set(event.pointerId, this.#spot(event));
    target.setPointerCapture(event.pointerId);
  }

  #move(event: PointerEvent): void {
    const hold = this.#hold;
    if (!hold?.pointers.has(event.pointerId)) return;
    const before = spanOf(hold.pointers);
    hold.pointers.set(event.pointerId, this.#spot(event));
    const after = spanOf(hold.pointers);
    const shift = { dx: after.x - before.x, dy: after.y - before.y };
    if (hold.pressing) {
      if (shift.dx || shift.dy) this.#send(hold.id, "drag", { ...this.#detail(event), ...shift });
    } else if (hold.pointers.size > 1 || event.buttons === 4) {
      const scale = after.length / before.length;
      this.#send(hold.id, "zoom", {
        ...this.#detail(event),
        x: before.x,
        y: before.y,
        ...shift,
        scale,
      });
    }
  }

  /** Else Chromium takes a quick drag for a fling, unseen, and spends the next tap on stopping it. */
  #claim(event: TouchEvent): void {
    const hold = this.#hold;
    if (!hold || !event.cancelable) return;
    if (hold.undecidedFrom) {
      const [from, to] = [hold.undecidedFrom, spanOf(hold.pointers)];
      if (Math.abs(to.x - from.x) <= Math.max(Math.abs(to.y - from.y), sidewaysPixels)) return;
      hold.undecidedFrom = undefined;
    }
    event.preventDefault();
  }

  #up(event: PointerEvent, kind: "release" | "cancel"): void {
    const last = this.#hold?.pointers.get(event.pointerId);
    if (!last) return;
    this.#endPress(kind, { ...this.#detail(event), ...last });
    this.#hold?.pointers.delete(event.pointerId);
    if (this.#hold?.pointers.size === 0) this.#hold = undefined;
  }

  #endPress(kind: "release" | "cancel", detail?: Partial<InputDetail>): void {
    if (!this.#hold?.pressing) return;
    this.#hold.pressing = false;
    this.#send(this.#hold.id, kind, detail);
  }

  /** A trackpad's pinch arrives as Ctrl+wheel too. The plain wheel is left to scroll the page. */
  #wheel(event: WheelEvent): void {
    const twin = event.target && twinOf.get(event.target);
    if (!twin || !zooms(event.target) || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    const scale = Math.exp(-Math.max(-25, Math.min(25, pixels)) / 100);
    this.#send(twin.id, "zoom", { ...this.#spot(event), scale });
  }
}
