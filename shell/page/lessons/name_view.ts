// The question that comes before the first step when each student has their own sample.

import { tr } from "../../messages.ts";
import { element, field } from "../dom.ts";
import type { StepView } from "./step_view.ts";

export const nameInput = (value: string): HTMLInputElement =>
  element("input", { type: "text", autocomplete: "name", value });

export function nameView(previewing: boolean, onEnter: () => void): StepView {
  const input = nameInput("");
  input.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing) onEnter();
  };
  const words = previewing
    ? tr("Type any student's name to see their sample.")
    : tr("Your name picks your own sample. Type it as your teacher knows it.");
  const feedback = element("p", { className: "lesson-text lesson-feedback" });
  return {
    text: element("p", { className: "lesson-text" }, words),
    nodes: [field(previewing ? tr("Preview as") : tr("Your name"), input), feedback],
    feedback,
    update: () => undefined,
    answer: () => input.value.normalize(),
    isUnsaved: () => false,
    complain: (problem) => feedback.replaceChildren(problem),
  };
}
