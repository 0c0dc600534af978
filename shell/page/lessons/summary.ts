// The end of a lesson: how each step went. A teacher who opens a hand-in reads the same.

import type { LessonView, StepResult } from "#page-module";
import { tr, trCount, trIn } from "../../messages.ts";
import { button, element } from "../dom.ts";
import { currentLanguage } from "../language/index.ts";

export const stepTitle = ({ title }: StepResult, step: number): string =>
  title ? `${step + 1}. ${title}` : tr("Step {number}", { number: step + 1 });

export const isAnswered = ({ answer }: StepResult): boolean => answer.trim() !== "";

export function outcome(result: StepResult, { terms }: LessonView): string {
  const { kind, done, tries } = result;
  if (result.elsewhere) return tr("Answered on another computer");
  if ((kind === "open" || terms.marking === "later") && isAnswered(result)) return tr("Answered");
  if (!done) return tries > 0 ? tr("Not solved") : tr("Skipped");
  if (kind === "none") return trIn("has been read", "Read");
  return tries === 1
    ? tr("Solved at the first try")
    : trCount("Solved in {count} try", "Solved in {count} tries", tries);
}

/** A sum of marks has no more decimals than they have. */
export const marksText = (marks: number): string =>
  String(Math.round(marks * 1000) / 1000).replace(".", currentLanguage().decimal);

function marksSoFar({ results, terms }: LessonView): string {
  const sum = (steps: StepResult[]): string =>
    marksText(steps.reduce((total, { marks }) => total + marks, 0));
  const checked = results.filter(({ kind }) => kind !== "open" && kind !== "none");
  if (!terms.showsMarks || terms.marking === "later" || checked.length === 0) return "";
  return tr("Marks for the checked steps: {marks} of {most}.", {
    marks: sum(checked.filter(({ done }) => done)),
    most: sum(checked),
  });
}

export function summaryView(view: LessonView, goTo: (step: number) => void): Node[] {
  const items = view.results.map((result, step) =>
    element(
      "li",
      {},
      button(stepTitle(result, step), () => goTo(step), "quiet"),
      element("p", { className: "muted" }, outcome(result, view)),
      !view.key && result.answer && element("p", { className: "lesson-text" }, result.answer),
      !view.key &&
        result.earlier.length > 0 &&
        element(
          "p",
          { className: "muted" },
          tr("Earlier tries: {answers}", {
            answers: result.earlier.map(({ answer }) => answer).join(" · "),
          }),
        ),
    ),
  );
  return [
    element("p", { className: "lesson-text" }, view.summary),
    element("p", { className: "lesson-text" }, marksSoFar(view)),
    element("ol", { className: "lesson-results" }, ...items),
  ];
}
