// One step as the student reads it: text, question, the place to answer, and feedback.

import type { LessonView, StepResult } from "#page-module";
import { tr, trCount } from "../../messages.ts";
import { checkbox, element, freshId } from "../dom.ts";
import { setText } from "./pieces.ts";
import { marksText } from "./summary.ts";

export interface StepView {
  readonly text: HTMLElement;
  /** The readout, the question, the place to answer and the feedback. */
  readonly nodes: Node[];
  /** Keeps the focus, and whatever has been typed or picked. */
  update(view: LessonView, result: StepResult): void;
  answer(): string;
  /** Whether the student has picked or typed something other than their last try. */
  isUnsaved(result: StepResult): boolean;
  /** Says why an answer could not be marked, until the next try or change. */
  complain(problem: string): void;
  readonly feedback: HTMLElement;
}

interface AnswerBox {
  readonly node: HTMLElement;
  update(view: LessonView, result: StepResult): void;
  value(): string;
  holds(result: StepResult): boolean;
}

function picked(first: StepResult): AnswerBox {
  const node = element("div", { className: "answers", role: "radiogroup" });
  const group = freshId();
  let options: string[] = [];
  let chosen = -1;
  const placeOf = ({ choice, answer }: StepResult): number => choice ?? options.indexOf(answer);
  const update = (view: LessonView): void => {
    if (JSON.stringify(options) !== JSON.stringify(view.options)) {
      options = view.options;
      if (chosen < 0) chosen = placeOf(first);
      const choose = (index: number) => (): void => {
        chosen = index;
      };
      node.replaceChildren(
        ...options.map((text, i) => checkbox(text, i === chosen, choose(i), group)),
      );
    }
    for (const input of node.querySelectorAll("input"))
      input.disabled = !view.canAnswer && !input.checked;
  };
  return {
    node,
    update,
    value: () => options[chosen] ?? "",
    holds: (result) => options[chosen] === options[placeOf(result)],
  };
}

function typed(first: StepResult): AnswerBox {
  const node =
    first.kind === "open"
      ? element("textarea", { rows: 4, value: first.answer })
      : element("input", { type: "text", autocomplete: "off", value: first.answer });
  const update = (view: LessonView, result: StepResult): void => {
    node.readOnly = !view.canAnswer && result.kind !== "open";
  };
  return {
    node,
    update,
    value: () => node.value,
    holds: ({ answer }) => node.value.trim() === answer.trim(),
  };
}

function answerBox(result: StepResult): AnswerBox | undefined {
  if (result.kind === "choice" || result.kind === "prediction") return picked(result);
  return result.kind === "number" || result.kind === "open" ? typed(result) : undefined;
}

/** Empty while there is no answer to judge. */
function verdict({ kind, done, tries, answer }: StepResult, { terms }: LessonView): string {
  if (tries === 0 || !answer) return "";
  if (kind === "open") return done ? tr("Answered.") : "";
  if (terms.marking === "later") return tr("Saved, to be marked later.");
  if (kind === "goal") return done ? tr("Done.") : tr("Not yet.");
  return done ? tr("Right.") : tr("Not quite.");
}

/** What the step is worth, and what the student has left. */
function stakes({ kind, marks, triesLeft, done, elsewhere }: StepResult, view: LessonView): string {
  if (elsewhere) return tr("Your answer is on the computer where you gave it. Hand in from there.");
  if (kind === "none" || !view.terms.showsMarks) return "";
  const worth = tr("Marks available: {marks}", { marks: marksText(marks) });
  if (triesLeft === undefined || (done && view.terms.marking === "at-once")) return worth;
  return `${worth} · ${trCount("{count} try left", "{count} tries left", triesLeft)}`;
}

export function stepView(first: StepResult, onEnter: () => void): StepView {
  const text = element("p", { className: "lesson-text" });
  const readout = element("p", { className: "lesson-text lesson-readout" });
  const question = element("p", { className: "lesson-text lesson-question", id: freshId() });
  const feedback = element("p", { className: "lesson-text lesson-feedback" });
  const worth = element("p", { className: "lesson-text muted" });
  const box = answerBox(first);
  box?.node.setAttribute("aria-labelledby", question.id);
  box?.node.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && first.kind !== "open") onEnter();
  });
  let said = "";
  const say = (look: string, lead: string, words: string): void => {
    feedback.dataset.look = look;
    feedback.replaceChildren(element("strong", {}, lead), lead && " ", words);
  };
  return {
    text,
    nodes: [readout, question, ...(box ? [box.node] : []), worth, feedback],
    feedback,
    update(view, result) {
      setText(text, view.text);
      setText(readout, view.readout);
      setText(question, view.question);
      box?.update(view, result);
      setText(worth, stakes(result, view));
      const lead = verdict(result, view);
      // Only on a change, so that a complaint stays until there is something new to say.
      const news = JSON.stringify([lead, result.tries, result.feedback, view.outdated]);
      if (news === said) return;
      said = news;
      if (!lead) feedback.replaceChildren();
      else if (view.terms.marking === "later") say("saved", lead, "");
      else say(result.done ? "good" : "bad", lead, result.feedback);
      if (lead && view.outdated)
        feedback.append(
          element(
            "em",
            { className: "muted" },
            "\n",
            view.terms.marking === "later"
              ? tr("The scene has changed since.")
              : tr("Checked on an earlier scene."),
          ),
        );
    },
    answer: () => box?.value() ?? "",
    isUnsaved: (result) => box !== undefined && !box.holds(result),
    complain: (problem) => say("bad", "", problem),
  };
}
