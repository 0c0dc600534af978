// Getting files and text in and out of the page.
import { tr } from "../messages.ts";
import { openDialog } from "./dialog.ts";
import { button, element, field } from "./dom.ts";

export function download(fileName: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  element("a", { href, download: fileName }).click();
  // Safari reads the address after this task has ended.
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}

/** The picker that was opened last. An input that nothing refers to may be collected before it answers. */
let picker: HTMLInputElement;

/** Resolves to none if the picker is cancelled. `accept` is as in HTML: ".csv,.tsv". */
export function pickFiles({
  accept = "",
  multiple = true,
  ofFolder = false,
} = {}): Promise<File[]> {
  return new Promise((resolve) => {
    const input = element("input", { type: "file", accept, multiple, webkitdirectory: ofFolder });
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    picker = input;
    picker.click();
  });
}

export const pickFile = async (accept = ""): Promise<File | undefined> =>
  (await pickFiles({ accept, multiple: false }))[0];

/** Read-only text that selects itself when it gets the focus. */
export function selectableText(text: string, rows = 3): HTMLTextAreaElement {
  const area = element("textarea", { className: "code", readOnly: true, rows, value: text });
  area.onfocus = () => area.select();
  return area;
}

/** True if it was copied. Where a frame may not use the clipboard, a dialog offers the text. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const area = selectableText(text, 10);
    const help = tr(
      "The browser does not let this page use the clipboard. Copy the text from here.",
    );
    openDialog({ title: tr("Copy"), body: [field(tr("Text to copy"), area, help)], wide: true });
    area.focus();
    return false;
  }
}

/** A button that says "Copied" once it has, until it loses the focus. */
export function copyButton(label: string, text: () => string | Promise<string>): HTMLButtonElement {
  const made = button(label, async () => {
    if (await copyText(await text())) made.textContent = tr("Copied");
  });
  made.ariaLive = "polite";
  made.onblur = () => made.replaceChildren(label);
  return made;
}
