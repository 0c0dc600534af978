// The dialog behind the top bar's Lessons button.

import type { LessonCard, LessonInfo } from "#page-module";
import { tr } from "../../messages.ts";
import { openDialog } from "../dialog.ts";
import { button, element, freshId, row } from "../dom.ts";
import { Pictures } from "../gallery/pictures.ts";
import type { Page } from "../page.ts";

/** The ways into the builder and the gradebook. */
export interface Teaching {
  draft?: { name: string; open(): void };
  build(): void;
  adapt(key: string): void;
  editFile(): void;
  pack(key: string): void;
  mark(): void;
}

function forTeachers(lessons: LessonInfo[], teaching: Teaching, close: () => void): Node[] {
  const closing = (label: string, run: () => void): HTMLElement =>
    button(label, () => {
      close();
      run();
    });
  const withLesson = (label: string, use: (key: string) => void): HTMLElement =>
    closing(label, () => {
      const offer = ({ key, title }: LessonInfo): HTMLElement =>
        button(title, () => {
          dialog.close();
          use(key);
        });
      const dialog = openDialog({ title: label, body: [row(...lessons.map(offer))] });
    });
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
      withLesson(tr("Adapt a built-in lesson"), teaching.adapt),
      closing(tr("Edit a lesson file"), teaching.editFile),
      withLesson(tr("Built-in lesson as a SCORM package"), teaching.pack),
      closing(tr("Gradebook"), teaching.mark),
    ),
  ];
}

function markOf({ begun, finished, steps, stepsDone }: LessonCard): HTMLElement | undefined {
  if (!begun) return undefined;
  const mark = element("span", { className: "gallery-mark", id: freshId() });
  mark.classList.toggle("finished", finished);
  if (finished) mark.append(element("span", { ariaHidden: "true" }, "✓ "), tr("Finished"));
  else if (stepsDone === 0) mark.append(tr("Begun"));
  else mark.append(tr("Begun: {done} of {steps}", { done: stepsDone, steps }));
  return mark;
}

export function openMenu(page: Page, start: (key: string) => void, teaching?: Teaching): void {
  const closing = (action: () => void) => (): void => {
    dialog.close();
    action();
  };
  const lessons = page.native.lessonCards();
  const pictures = new Pictures(page, page.native.lessonThumbnail);
  const items = lessons.map((lesson) => {
    const { key, title, summary } = lesson;
    const mark = markOf(lesson);
    const about = element("p", { className: "muted", id: freshId() }, summary);
    const made = element("button", { type: "button", onclick: closing(() => start(key)) }, title);
    made.setAttribute("aria-describedby", mark ? `${mark.id} ${about.id}` : about.id);
    return element("li", { className: "gallery-card" }, pictures.frame(key), made, about, mark);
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
      element("ol", { className: "gallery lessons" }, ...items),
      ...(teaching ? forTeachers(lessons, teaching, () => dialog.close()) : []),
    ],
  });
  pictures.drawIn(dialog);
}
