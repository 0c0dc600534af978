// Hand in: the student's name, what is answered, and one file.

import type { LessonView, StepResult } from "#page-module";
import { problemOf } from "../../calls.ts";
import { tr, trCount } from "../../messages.ts";
import { openDialog } from "../dialog.ts";
import { button, element, field } from "../dom.ts";
import type { Page } from "../page.ts";
import { downloadSceneFile, fileStem } from "../share/files.ts";
import { linkOf } from "../share/links.ts";
import { sharedSnapshot, using } from "../share/snapshot.ts";
import { copyButton } from "../transfer.ts";
import { nameInput } from "./name_view.ts";
import { isAnswered, outcome, stepTitle } from "./summary.ts";

function overview(view: LessonView): Node[] {
  const asks = ({ kind }: StepResult): boolean => kind !== "none";
  const open = view.results.filter((result) => asks(result) && !isAnswered(result)).length;
  const rows = view.results.map(
    (result, step) =>
      asks(result) &&
      element(
        "tr",
        {},
        element("th", { scope: "row" }, stepTitle(result, step)),
        element(
          "td",
          { className: isAnswered(result) ? "" : "error" },
          isAnswered(result) || result.elsewhere ? outcome(result, view) : tr("Not answered"),
          // What was changed but not saved again is not handed in, so the student sees what is.
          view.terms.marking === "later" &&
            result.kind !== "open" &&
            element("p", { className: "muted" }, result.answer),
          result.changed &&
            element("p", { className: "error" }, tr("The scene has changed since.")),
        ),
      ),
  );
  const count = open
    ? trCount("{count} step has no answer yet.", "{count} steps have no answer yet.", open)
    : tr("Every step has an answer.");
  return [
    element("p", { className: open ? "note" : "" }, count),
    element(
      "table",
      { className: "pairs", ariaLabel: tr("Answers") },
      element("tbody", {}, ...rows),
    ),
  ];
}

/** `onRename` is called once the core has another name. */
export async function openHandIn(page: Page, onRename: () => void): Promise<void> {
  const { native } = page;
  const view = native.lessonView();
  if (!view) return;
  const name = nameInput(view.terms.name || view.terms.id);
  name.readOnly = !view.terms.canRename;
  const link = element("input", { type: "text", className: "code", readOnly: true });
  link.onfocus = () => link.select();
  let linking = Promise.resolve();
  const copy = copyButton(tr("Copy link"), () => linking.then(() => link.value));
  const linkLine = element("div", { className: "share-line" }, field(tr("Link"), link), copy);
  const showLink = (): Promise<void> => {
    linking = linking.then(async () => {
      link.value = (await using(sharedSnapshot(page), (it) => linkOf(page, it))) ?? "";
      linkLine.hidden = !link.value;
    });
    return page.track(linking);
  };
  const takeName = (): boolean => {
    const problem = name.readOnly ? "" : problemOf(() => native.giveName(name.value.normalize()));
    dialog.showError(problem);
    onRename();
    return !problem;
  };
  name.onchange = () => takeName() && void showLink();

  const next = element("p", { role: "status" });
  next.append(tr("Download the file, then upload it where your teacher asked for it."));
  const save = async (): Promise<void> => {
    if (!takeName()) return name.focus();
    const stem = `${fileStem(`${name.value} `)}-${fileStem(view.title)}`;
    const file = await using(sharedSnapshot(page), (it) => downloadSceneFile(it, view.title, stem));
    next.replaceChildren(
      element("strong", {}, tr("Now upload {file} where your teacher asked for it.", { file })),
      " ",
      link.value
        ? tr("Nothing is sent by itself. If no file arrived, give them the link.")
        : tr("Nothing is sent by itself."),
    );
    next.scrollIntoView({ block: "nearest" });
  };
  const report = (error: Error): void => dialog.showError(error.message);
  await showLink();
  const dialog = openDialog({
    title: tr("Hand in"),
    body: [
      field(
        tr("Your name"),
        name,
        name.readOnly ? tr("This work was done under this name.") : undefined,
      ),
      ...overview(view),
      ...(native.holdsImportedRows()
        ? [
            element(
              "p",
              { className: "note" },
              tr("Whoever gets this can read your rows, in the columns that it holds."),
            ),
          ]
        : []),
      next,
      linkLine,
    ],
    footer: [button(tr("Download the hand-in"), () => page.track(save()).catch(report), "primary")],
  });
}
