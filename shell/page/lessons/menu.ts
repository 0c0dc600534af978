// The dialog behind the top bar's Lessons button.

import type { LessonInfo } from "#page-module";
import { tr } from "../../messages.ts";
import { openDialog } from "../dialog.ts";
import { button, element, freshId, row } from "../dom.ts";

/** The ways into the builder. */
export interface Teaching {
  draft?: { name: string; open(): void };
  build(): void;
  adapt(key: string): void;
  editFile(): void;
}

function forTeachers(lessons: LessonInfo[], teaching: Teaching, close: () => void): Node[] {
  const closing = (label: string, run: () => void): HTMLElement =>
    button(label, () => {
      close();
      run();
    });
  const pickLesson = (): void => {
    const copy = ({ key, title }: LessonInfo): HTMLElement =>
      button(title, () => {
        dialog.close();
        teaching.adapt(key);
      });
    const dialog = openDialog({
      title: tr("Adapt a built-in lesson"),
      body: [row(...lessons.map(copy))],
    });
  };
  const { draft } = teaching;
  return [
    element("h3", {}, tr("For teachers")),
    row(
      draft &&
        closing(
          draft.name ? tr("Continue “{name}”", { name: draft.name }) : tr("Continue your draft"),
          draft.open,
        ),
      closing(tr("Build a lesson from this scene"), teaching.build),
      closing(tr("Adapt a built-in lesson"), pickLesson),
      closing(tr("Edit a lesson file"), teaching.editFile),
    ),
  ];
}

export function openMenu(
  lessons: LessonInfo[],
  start: (key: string) => void,
  teaching?: Teaching,
): void {
  const closing = (action: () => void) => (): void => {
    dialog.close();
    action();
  };
  const items = lessons.map(({ key, title, summary }) => {
    const about = element("p", { className: "muted", id: freshId() }, summary);
    const made = element("button", { type: "button", onclick: closing(() => start(key)) }, title);
    made.setAttribute("aria-describedby", about.id);
    return element("li", {}, made, about);
  });
  const dialog = openDialog({
    title: tr("Lessons"),
    wide: true,
    body: [
      element(
        "p",
        {},
        tr(
          "Each takes about five minutes. Your answers are kept, and your own scene comes back when you leave.",
        ),
      ),
      element("ol", { className: "lesson-menu" }, ...items),
      ...(teaching ? forTeachers(lessons, teaching, () => dialog.close()) : []),
    ],
  });
}
