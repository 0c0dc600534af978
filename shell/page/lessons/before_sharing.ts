// What comes between "Share or save" and the students' copy.

import { tr } from "../../messages.ts";
import { runToEnd } from "../../tables/pace.ts";
import { openDialog } from "../dialog.ts";
import { button, element } from "../dom.ts";
import { DialogWork } from "../import/progress.ts";
import type { Page } from "../page.ts";
import { stemOf } from "../share/files.ts";
import { download } from "../transfer.ts";

/** Tries the draft on many samples, and goes on at once unless that finds something. */
export function afterTrial(page: Page, goOn: () => void): void {
  const proceed = (): void => {
    dialog.close();
    goOn();
  };
  const dialog = openDialog({ title: tr("Trying many samples") });
  void new DialogWork(page, dialog).run(tr("Trying many samples"), async ({ pace }) => {
    const trial = page.native.beginTrial();
    const warnings = await runToEnd(trial, pace)
      .then(() => trial.warnings())
      .finally(() => trial.delete());
    if (warnings.length === 0) return proceed();
    dialog.body.append(...warnings.map((text) => element("p", { className: "note" }, text)));
    const back = button(tr("Back to the lesson"), dialog.close, "primary");
    dialog.footer.append(button(tr("Share anyway"), proceed), back);
    page.announce(warnings.join(" "));
    back.focus();
  });
}

/** The teacher's copy as it was last downloaded. */
let keptCopy = "";

/** Without the key nothing can be marked, and a browser's storage is no safe place for the only one. */
export function afterOwnCopy(page: Page, goOn: () => void): void {
  const draft = page.native.snapshotOfDraft();
  const [stem, copy = ""] = [stemOf(draft), draft.json()];
  draft.delete();
  if (copy === keptCopy) {
    goOn();
    return;
  }
  const keep = (): void => {
    download(`${stem}.knn.json`, copy, "application/json");
    keptCopy = copy;
    dialog.close();
    goOn();
  };
  const text = tr(
    "Only your copy holds the answers. You need it to mark the hand-ins, so keep it safe and do not give it to students.",
  );
  const dialog = openDialog({
    title: tr("Keep your own copy"),
    body: [element("p", {}, text)],
    footer: [button(tr("Download my copy"), keep, "primary")],
  });
}
