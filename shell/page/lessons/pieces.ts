// Small parts that the lesson panel, the menu and the builder share.
import { tr } from "../../messages.ts";
import { button, element } from "../dom.ts";

/** Leaves the same text alone, so that a selection in it survives. */
export function setText(node: HTMLElement, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export interface Sheet {
  readonly element: HTMLElement;
  readonly caption: HTMLElement;
  /** Scrolls. */
  readonly body: HTMLElement;
  readonly footer: HTMLElement;
  setFolded(folded: boolean): void;
}

/** A panel for the lesson slot. Its style sheet says what folding takes away. */
export function sheet(name: string, bodyName: string, exit: HTMLElement): Sheet {
  const caption = element("p", { className: "sheet-caption" });
  const body = element("div", { className: "sheet-body stack", tabIndex: 0, role: "group" });
  body.ariaLabel = bodyName;
  const footer = element("div", { className: "sheet-footer row" });
  const fold = button("", () => setFolded(fold.ariaExpanded === "true"), "quiet");
  fold.classList.add("sheet-fold");
  const header = element("div", { className: "sheet-header" }, caption, fold, exit);
  const made = element("section", { className: "sheet", ariaLabel: name }, header, body, footer);
  const setFolded = (folded: boolean): void => {
    made.classList.toggle("folded", folded);
    fold.ariaExpanded = String(!folded);
    fold.textContent = folded ? tr("Show text") : tr("Hide text");
  };
  setFolded(false);
  return { element: made, caption, body, footer, setFolded };
}
