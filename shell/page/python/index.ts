// The "Copy as Python" dialog.
import "./python.css";
import { tr } from "../../messages.ts";
import { runToEnd } from "../../tables/pace.ts";
import { type Dialog, openDialog } from "../dialog.ts";
import { button, element, field } from "../dom.ts";
import type { Page } from "../page.ts";
import { copyButton, download, selectableText } from "../transfer.ts";

/** Laying out more text than this would stall the page. */
const mostShown = 100_000;

async function writeScript(page: Page, dialog: Dialog): Promise<string> {
  const progress = element("progress", { ariaLabel: tr("Writing the script") });
  const script = page.native.exportPython();
  dialog.body.append(progress);
  try {
    await runToEnd(script, async (share) => {
      progress.value = share;
      await new Promise((resume) => setTimeout(resume));
      if (!dialog.element.open) throw new Error(tr("Cancelled."));
    });
    return script.text();
  } finally {
    script.delete();
    progress.remove();
  }
}

function preview(script: string): HTMLElement {
  const help = tr("It holds your points, and prints the same scores wherever scikit-learn can.");
  if (script.length > mostShown) {
    return element("p", {}, `${tr("The script is too long to show here.")} ${help}`);
  }
  const text = selectableText(script, 18);
  text.classList.add("python");
  return field(tr("scikit-learn script"), text, help);
}

export function showPython(page: Page): void {
  const dialog = openDialog({ title: tr("Copy as Python"), wide: true });
  const offer = (script: string): void => {
    const copy = copyButton(tr("Copy"), () => script);
    copy.classList.replace("plain", "primary");
    dialog.body.append(preview(script));
    dialog.footer.append(
      button(tr("Download"), () => download("knn_model.py", script, "text/x-python")),
      copy,
    );
  };
  void page.track(
    writeScript(page, dialog).then(offer, (error: Error) => dialog.showError(error.message)),
  );
}

export function installPython(page: Page): void {
  page.onRequest("python", () => showPython(page));
}
