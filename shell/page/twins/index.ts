// Real, transparent HTML controls over the canvas's widgets. They take the pointer as well as the
// focus, so that scrolling, the soft keyboard and a screen reader's touch exploration are native.
import "./twins.css";
import type { Frame } from "#page-module";
import type { Send } from "../canvas.ts";
import { byId } from "../dom.ts";
import { clearNotices } from "../notices.ts";
import type { Page } from "../page.ts";
import { showValue, twinOf } from "./elements.ts";
import { listenToFields } from "./fields.ts";
import { listenForInterruptions } from "./interruptions.ts";
import { listenToKeys } from "./keys.ts";
import { Pointers } from "./pointer.ts";
import { listenForTooltips, openMenu } from "./popups.ts";
import { TouchGate } from "./touch_gate.ts";
import { TwinTree } from "./tree.ts";

function listenToClicks(root: HTMLElement, send: Send): void {
  let lastClicked: EventTarget | null = null;
  addEventListener("click", ({ target }) => {
    lastClicked = target;
  });
  root.addEventListener("click", ({ target, detail }) => {
    // A double click's second half must not press what its first half has uncovered.
    if (detail === 2 && target !== lastClicked) return;
    const twin = target && twinOf.get(target);
    if (!twin || !(target instanceof HTMLElement)) return;
    const disabled = target.ariaDisabled === "true";
    if (twin.role === "menubutton" && !disabled) {
      openMenu(target, (position) => send(twin.id, "activate", { text: String(position) }));
    } else if (target.matches("button, td, th") || (disabled && twin.role !== "slider")) {
      send(twin.id, "activate");
    }
  });
  // A locked dropdown stays shut. It is not `disabled`, so that it can still tell why.
  root.addEventListener("mousedown", (event) => {
    const target = event.target as HTMLElement;
    if (!target.matches("select[aria-disabled]")) return;
    event.preventDefault();
    target.focus({ preventScroll: true });
  });
}

function reportFocusAndScrolling(root: HTMLElement, page: Page): void {
  let reported = "";
  const reportFocus = (target: EventTarget | null, byKey: boolean): void => {
    const id = (target && twinOf.get(target)?.id) ?? 0;
    const visibly = id !== 0 && (byKey || (target as Element).matches(":focus-visible"));
    if (reported === `${id} ${visibly}`) return;
    reported = `${id} ${visibly}`;
    page.native.focused(id, visibly);
    page.wake();
  };
  root.addEventListener("focusin", ({ target }) => reportFocus(target, false));
  root.addEventListener("focusout", () => reportFocus(null, false));
  root.addEventListener(
    "keydown",
    ({ target, ctrlKey, metaKey, key }) => {
      if (!ctrlKey && !metaKey && key !== "Shift" && key !== "Alt") reportFocus(target, true);
    },
    true,
  );
  root.addEventListener("pointerdown", ({ target }) => {
    if (target !== document.activeElement || target instanceof HTMLInputElement) return;
    reported = "";
    page.native.focused((target && twinOf.get(target)?.id) ?? 0, false);
  });
  root.addEventListener(
    "scroll",
    ({ target }) => {
      const twin = target && twinOf.get(target);
      if (!twin || !(target instanceof Element)) return;
      page.native.scrolled(twin.id, target.scrollLeft, target.scrollTop);
      page.wake();
    },
    true,
  );
}

/** Returns the function that brings the twins up to a frame. */
export function installTwins(page: Page, send: Send): (frame: Frame) => void {
  const root = byId("twins");
  const tree = new TwinTree(root);
  root.addEventListener("pointerdown", clearNotices);
  const gate = new TouchGate(root, (shut) => {
    page.native.gatePlot(shut);
    page.wake();
  });
  new Pointers(root, page, send, gate);
  listenToClicks(root, send);
  listenToFields(root, send);
  listenToKeys(root, send);
  listenForInterruptions(root, send);
  listenForTooltips(root);
  reportFocusAndScrolling(root, page);

  // A refused value changes no twin, so the element that offered it must be put back.
  let offered: EventTarget | null = null;
  for (const type of ["change", "keydown"]) {
    root.addEventListener(
      type,
      ({ target }) => {
        offered = target;
      },
      true,
    );
  }
  return (frame) => {
    tree.show(frame);
    gate.follow();
    showValue(offered);
    offered = null;
  };
}
