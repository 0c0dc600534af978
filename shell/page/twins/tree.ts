// Keeps the twins' elements in step with the frames, without ever dropping the focus.
import type { Frame } from "#page-module";
import { createElement, twinOf, updateElement } from "./elements.ts";

const tabStop = ".twin:is(button, select, input, [tabindex]):not([tabindex='-1'])";

const overlap = (a: DOMRect, b: DOMRect): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export class TwinTree {
  readonly #root: HTMLElement;
  readonly #elements = new Map<number, HTMLElement>();
  /** What had the focus before an editor took it. */
  #lender: Element | null = null;

  constructor(root: HTMLElement) {
    this.#root = root;
  }

  show(frame: Frame): void {
    for (const twin of frame.changed) {
      const target = this.#elements.get(twin.id) ?? createElement(twin);
      this.#elements.set(twin.id, target);
      updateElement(target, twin);
    }
    if (frame.order.length > 0) this.#arrange(frame.order);
    if (frame.changed.some(({ role }) => role === "radio" || role === "tab")) this.#setTabStops();
    for (const [id, [left, top]] of frame.scrolls) this.#elements.get(id)?.scrollTo({ left, top });
    const wanted = this.#elements.get(frame.focus);
    if (wanted) {
      this.#lender = document.activeElement;
      wanted.focus({ preventScroll: true });
    }
  }

  #arrange(order: number[]): void {
    const active = document.activeElement;
    const findHeir = active && this.#root.contains(active) ? this.#successionOf(active) : null;
    const kept = new Set(order);
    for (const [id, target] of this.#elements) {
      if (!kept.has(id) && this.#elements.delete(id)) target.remove();
    }
    const lastChild = new Map<HTMLElement, HTMLElement>();
    for (const id of order) {
      const target = this.#elements.get(id) as HTMLElement;
      const parent = this.#elements.get(twinOf.get(target)?.parent ?? 0) ?? this.#root;
      const before = lastChild.get(parent);
      const place = before ? before.nextSibling : parent.firstChild;
      if (place !== target) parent.insertBefore(target, place);
      lastChild.set(parent, target);
    }
    this.#setTabStops();
    if (document.activeElement !== active) findHeir?.()?.focus({ preventScroll: true });
  }

  /**
   * Call before a change, and call the result after it, to learn where the focus belongs: on the
   * same control, though it was moved or made afresh, or on the one that took its place. Failing
   * that, it steps back to the stop before, from which Tab goes on as it would have.
   */
  #successionOf(active: Element): () => HTMLElement | undefined {
    const old = this.#tabStops();
    const earlier = old
      .filter((stop) => stop.compareDocumentPosition(active) & Node.DOCUMENT_POSITION_FOLLOWING)
      .reverse();
    const lender = active.hasAttribute("data-editor") ? this.#lender : null;
    const box = active.getBoundingClientRect();
    return () => {
      const stops = this.#tabStops();
      const fresh = stops.filter((stop) => !old.includes(stop));
      return [
        active,
        lender,
        fresh.find((stop) => stop.role === active.role && stop.ariaLabel === active.ariaLabel),
        fresh.find((stop) => overlap(stop.getBoundingClientRect(), box)),
        ...earlier,
        ...stops,
      ].find((heir): heir is HTMLElement => heir instanceof HTMLElement && heir.isConnected);
    };
  }

  #tabStops(): HTMLElement[] {
    return [...this.#root.querySelectorAll<HTMLElement>(tabStop)];
  }

  /** A set of radios or tabs is one stop for Tab. */
  #setTabStops(): void {
    for (const set of this.#root.querySelectorAll("[role=radiogroup], [role=tablist]")) {
      const members = [...set.querySelectorAll<HTMLElement>("[role=radio], [role=tab]")];
      const stop = members.find((member) => member.hasAttribute("data-chosen")) ?? members[0];
      for (const member of members) member.tabIndex = member === stop ? 0 : -1;
    }
  }
}
