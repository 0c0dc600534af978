// The Export part of the Share dialog.
import { tr } from "../../messages.ts";
import type { Dialog } from "../dialog.ts";
import { button, element, field, row } from "../dom.ts";
import { noteList } from "../import/notes.ts";
import { DialogWork } from "../import/progress.ts";
import { tableEndings } from "../import/reading.ts";
import "../import/tables.css";
import "./export.css";
import type { Page } from "../page.ts";
import { showPython } from "../python/index.ts";
import { saveSceneFile } from "../share/files.ts";
import { copyButton, download, pickFile, selectableText } from "../transfer.ts";
import { plotPicture, pointsCsv } from "./files.ts";
import { predictFile, type Save } from "./predictions.ts";

/** A longer text would stall the box that shows it. */
const longestShown = 300_000;

function offer(title: string, help: string, ...buttons: HTMLElement[]): HTMLElement {
  const words = [element("strong", {}, title), element("p", { className: "muted" }, help)];
  return element(
    "div",
    { className: "export-offer" },
    element("div", {}, ...words),
    row(...buttons),
  );
}

/** A sandboxed frame blocks downloads without telling the page, so this is always offered. */
function withoutDownloading(file: File): HTMLElement {
  const details = element("details", {}, element("summary", {}, tr("Nothing downloaded?")));
  const content = async (): Promise<HTMLElement> => {
    if (file.type === "image/png") {
      const src = URL.createObjectURL(file);
      const picture = element("img", { src, alt: tr("The picture"), className: "table-picture" });
      return element(
        "div",
        {},
        element("p", {}, tr("Save or copy this picture by hand.")),
        picture,
      );
    }
    if (file.size > longestShown)
      return copyButton(tr("Copy {file}", { file: file.name }), () => file.text());
    return field(file.name, selectableText(await file.text(), 6), tr("Copy the text from here."));
  };
  details.addEventListener("toggle", async () => details.append(await content()), { once: true });
  return details;
}

/** The scene file belongs to the Share part, and is here only `withScene`, in place of that part. */
export function exportOffers(page: Page, dialog: Dialog, withScene: boolean): HTMLElement[] {
  const outcome = element("div", { className: "stack", role: "status" });
  const work = new DialogWork(page, dialog);
  const secondFile = element("div", { className: "stack export-second" });
  const save: Save = (make) =>
    work.run(tr("Exporting"), async (turns) => {
      outcome.replaceChildren();
      const made = await make(turns);
      if (!made) return;
      const { file, notes, remedy } = made;
      download(file.name, file, file.type);
      const saved = element(
        "p",
        { className: "table-title" },
        tr("Made {file}.", { file: file.name }),
      );
      outcome.replaceChildren(saved, ...noteList(notes, remedy), withoutDownloading(file));
      outcome.scrollIntoView({ block: "nearest" });
    });
  const predict = async (): Promise<void> => {
    const rows = await pickFile(tableEndings);
    if (rows) await predictFile(page, rows, secondFile, save);
  };
  const offers = element(
    "div",
    { className: "export-offers" },
    offer(
      tr("Points"),
      tr("Every row and column, with the split and the predictions."),
      button(tr("Save CSV"), () => save((turns) => pointsCsv(page, turns))),
    ),
    offer(
      tr("Predictions for new rows"),
      tr("Choose a file with the same features, and get it back with the model's answers."),
      button(tr("Choose a file"), predict),
    ),
    offer(
      tr("Picture"),
      tr("What is on the stage, with axes and legend."),
      button(tr("Save PNG"), () => save(() => plotPicture(page, "png"))),
      button(tr("Save SVG"), () => save(() => plotPicture(page, "svg"))),
    ),
    withScene &&
      offer(
        tr("Scene"),
        tr("What is on screen, with the columns in use. My work has a full backup."),
        button(tr("Save scene"), () => work.run(tr("Exporting"), () => saveSceneFile(page))),
      ),
    offer(
      "Python",
      tr("A scikit-learn script that gives the same scores."),
      button(tr("Copy as Python"), () => {
        dialog.close();
        return showPython(page);
      }),
    ),
  );
  return [offers, secondFile, outcome];
}
