// What makes a frame part of the notebook around it: the theme, and the keys that run a cell.

/**
 * Notebooks name their themes differently, but in each of them text inherits a colour. A
 * transition on it reports every change.
 */
export function followTheme(box: HTMLElement, tell: (isDark: boolean) => void): () => void {
  const report = (): void => {
    const [red = 0, green = 0, blue = 0] = getComputedStyle(box).color.match(/[\d.]+/g) ?? [];
    tell(Number(red) + Number(green) + Number(blue) > 384);
  };
  box.style.transition = "color 1ms";
  box.addEventListener("transitionend", report);
  return report;
}

/** Running a cell, and saving. The playground has no use for any of them. */
const isNotebooks = ({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  key === "Enter" ? shiftKey || ctrlKey || metaKey || altKey : key === "s" && (ctrlKey || metaKey);

/** A frame keeps its keys to itself, so these are pressed again on `box`, which is in the cell. */
export function passShortcuts(frame: HTMLIFrameElement, box: HTMLElement): void {
  const pass = (event: KeyboardEvent): void => {
    const isWriting = (event.target as Element).localName === "textarea" && event.key === "Enter";
    if (!isNotebooks(event) || isWriting) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const { key, code, keyCode, shiftKey, ctrlKey, metaKey, altKey } = event;
    const keys = { key, code, keyCode, shiftKey, ctrlKey, metaKey, altKey };
    box.focus({ preventScroll: true });
    const how = { bubbles: true, cancelable: true, composed: true };
    box.dispatchEvent(new KeyboardEvent("keydown", { ...keys, ...how }));
  };
  box.tabIndex = -1;
  box.style.outline = "none";
  frame.addEventListener("load", () =>
    frame.contentDocument?.addEventListener("keydown", pass, true),
  );
}
