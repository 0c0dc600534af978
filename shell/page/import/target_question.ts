// Asks for the target where the file does not settle it, with a button for each likely answer.
import { tr } from "../../messages.ts";
import type { ReadFile } from "../../tables/read_file.ts";
import { button, element, freshId, row } from "../dom.ts";

export class TargetQuestion {
  readonly element: HTMLElement;
  readonly #answers: Map<number, HTMLButtonElement>;

  constructor({ columns, suggestion }: ReadFile, answer: (column: number) => void) {
    this.#answers = new Map(
      suggestion.likelyTargets.map((at) => [at, button(columns[at]?.name ?? "", () => answer(at))]),
    );
    const question = element(
      "strong",
      { id: freshId() },
      tr("Which column do you want to predict?"),
    );
    const why = tr("The file does not say. These are the likeliest.");
    this.element = element(
      "div",
      { className: "table-question", role: "group" },
      element("p", {}, question, " ", why),
      row(...this.#answers.values()),
    );
    this.element.setAttribute("aria-labelledby", question.id);
  }

  show(target: number): void {
    for (const [at, answer] of this.#answers) {
      answer.ariaPressed = String(at === target);
      answer.classList.toggle("primary", at === target);
    }
  }
}
