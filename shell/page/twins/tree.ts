// Keeps the twins' elements in step with the frames, without ever dropping the focus.
import type { Frame } from "#page-module";
import { createElement, twinOf, updateElement } from "./elements.ts";

const focusable = "button, select, input, [tabindex='0']";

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
    const heirs = active && this.#root.contains(active) ? this.#heirsOf(active) : [];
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
    if (document.activeElement !== active) {
      const heir = heirs.find((candidate) => candidate?.isConnected);
      if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
    }
  }

  /** Where the focus goes if this element moves or goes, best first. */
  #heirsOf(active: Element): (Element | null)[] {
    const all = [...this.#root.querySelectorAll(focusable)];
    const earlier = all.slice(0, Math.max(all.indexOf(active), 0)).reverse();
    return [active, active.hasAttribute("data-editor") ? this.#lender : null, ...earlier, ...all];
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
