// Modal dialogs. The browser traps the focus, closes on Escape and gives the focus back.
import { tr } from "../messages.ts";
import { button, element, freshId } from "./dom.ts";

export interface Dialog {
  readonly element: HTMLDialogElement;
  /** Scrolls. Its children are spaced evenly; replace them at will. */
  readonly body: HTMLElement;
  /** Buttons, the primary one last. Takes no room if empty. */
  readonly footer: HTMLElement;
  /** Shows an error under the body and has it read out. An empty text clears it. */
  showError(text: string): void;
  close(): void;
}

export interface DialogOptions {
  title: string;
  body?: Node[];
  footer?: Node[];
  wide?: boolean;
  /** Called once, however it closes. */
  onClose?: () => void;
}

/** Shows a dialog with a Close button in its corner. It leaves the document when it closes. */
export function openDialog(options: DialogOptions): Dialog {
  const close = (): void => dialog.close();
  const title = element("h2", { id: freshId() }, options.title);
  const body = element("div", { className: "dialog-body stack" }, ...(options.body ?? []));
  const error = element("p", { className: "dialog-error", role: "alert" });
  const footer = element("div", { className: "dialog-footer row" }, ...(options.footer ?? []));
  const header = element(
    "div",
    { className: "dialog-header" },
    title,
    closeButton(tr("Close"), close),
  );
  const className = options.wide ? "wide" : "";
  const dialog = element("dialog", { className }, header, body, error, footer);
  dialog.setAttribute("aria-labelledby", title.id);
  dialog.onclose = () => {
    dialog.remove();
    options.onClose?.();
  };
  document.body.append(dialog);
  dialog.showModal();
  return { element: dialog, body, footer, close, showError: (text) => error.replaceChildren(text) };
}

export function closeButton(name: string, onPress: () => void): HTMLButtonElement {
  const made = button("", onPress, "quiet");
  made.classList.add("close");
  made.ariaLabel = name;
  return made;
}

export interface Warning {
  title: string;
  text: string;
  /** The label of the button that goes ahead. */
  go: string;
}

/** Runs `action` after a yes. */
export function afterWarning(warning: Warning, action: () => void): void {
  const accept = (): void => {
    dialog.close();
    action();
  };
  const dialog = openDialog({
    title: warning.title,
    body: [element("p", {}, warning.text)],
    footer: [button(tr("Cancel"), () => dialog.close()), button(warning.go, accept, "primary")],
  });
}
