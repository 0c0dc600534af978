// Buttons that other input presses: Pause, at any input, and a sheet's Close, at Escape.
import type { Send } from "../canvas.ts";
import { twinOf } from "./elements.ts";

/** Escape means something else in these: it drops typing, shuts a list or ends a drag. */
const usesEscape = "input:not([data-clean]), option, [role=application], [role=slider]:active";

export function listenForInterruptions(root: HTMLElement, send: Send): void {
  const press = (button: Element | null): void => {
    const twin = button && twinOf.get(button);
    if (twin) send(twin.id, "activate");
  };
  const pause = (event: Event): void => {
    const button = root.querySelector("[data-playing]");
    const clicks =
      event instanceof KeyboardEvent ? /^(Enter| )$/.test(event.key) : event.type !== "wheel";
    if (event.target !== button || !clicks) press(button);
  };
  // A screen reader clicks without any pointer.
  for (const type of ["pointerdown", "click", "keydown", "wheel"]) {
    window.addEventListener(type, pause, { capture: true, passive: true });
  }
  root.addEventListener(
    "keydown",
    ({ key, target }) => {
      if (key === "Escape" && !(target as Element).matches(usesEscape))
        press(root.querySelector("[data-escape]"));
    },
    true,
  );
}
