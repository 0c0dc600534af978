// The end of a lesson: how each step went. A teacher who opens a hand-in reads the same.

import type { LessonView, StepResult } from "#page-module";
import { tr, trCount, trIn } from "../../messages.ts";
import { button, element } from "../dom.ts";

function outcome({ kind, done, tries, answer }: StepResult): string {
  if (kind === "open" && answer.trim()) return tr("Answered");
  if (!done) return tr("Skipped");
  if (kind === "none") return trIn("has been read", "Read");
  return tries === 1
    ? tr("Solved at the first try")
    : trCount("Solved in {count} try", "Solved in {count} tries", tries);
}

export function summaryView(view: LessonView, goTo: (step: number) => void): Node[] {
  const items = view.results.map((result, step) =>
    element(
      "li",
      {},
      button(
        result.title ? `${step + 1}. ${result.title}` : tr("Step {number}", { number: step + 1 }),
        () => goTo(step),
        "quiet",
      ),
      element("p", { className: "muted" }, outcome(result)),
      !view.key && result.answer && element("p", { className: "lesson-text" }, result.answer),
    ),
  );
  return [
    element("p", { className: "lesson-text" }, view.summary),
    element("ol", { className: "lesson-results" }, ...items),
  ];
}
