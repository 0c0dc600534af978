// The gradebook's two tables: by step, and by student and step.

import type { BookColumn, BookRow } from "#page-module";
import { tr, trCount } from "../../messages.ts";
import { button, element, scroller } from "../dom.ts";
import { marksText } from "./summary.ts";

const stepName = ({ step }: BookColumn): string => tr("Step {number}", { number: step + 1 });

/** Its text, and what a column of marks is out of. */
type Heading = [text: string, most?: number];

const aside = (text: string): HTMLElement => element("p", { className: "muted" }, text);

function table(name: string, headings: Heading[], body: HTMLElement): HTMLElement {
  const head = element(
    "tr",
    {},
    ...headings.map(([text, most]) =>
      element(
        "th",
        { scope: "col" },
        text,
        most !== undefined && aside(tr("out of {most}", { most: marksText(most) })),
      ),
    ),
  );
  return scroller(name, element("table", { ariaLabel: name }, element("thead", {}, head), body));
}

function stepRow(column: BookColumn, handIns: number): HTMLElement {
  const { right, unmarked, wrong } = column;
  const share = right / handIns;
  const isUnknown = right === 0 && unmarked > 0;
  const bar = element("div", { className: "book-share" });
  bar.style.setProperty("--share", String(share));
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, stepName(column), aside(column.question)),
    element(
      "td",
      {},
      ...(isUnknown ? [] : [tr("{percent}%", { percent: Math.round(100 * share) }), bar]),
      unmarked > 0 && aside(trCount("{count} to mark", "{count} to mark", unmarked)),
    ),
    element(
      "td",
      {},
      ...wrong.map(({ shown, count }) =>
        element(
          "p",
          {},
          shown,
          " ",
          element(
            "span",
            { className: "muted" },
            trCount("({count} student)", "({count} students)", count),
          ),
        ),
      ),
    ),
  );
}

export function stepTable(columns: BookColumn[], handIns: number): HTMLElement {
  const headings: Heading[] = [[tr("Question")], [tr("Got it")], [tr("Commonest wrong answers")]];
  const rows = columns.map((column) => stepRow(column, handIns));
  return table(tr("Steps"), headings, element("tbody", {}, ...rows));
}

/** `body` is for each `studentRow`. */
export function studentTable(columns: BookColumn[], body: HTMLElement): HTMLElement {
  const most = columns.reduce((sum, { marks }) => sum + marks, 0);
  const steps = columns.map((column): Heading => [stepName(column), column.marks]);
  return table(tr("Marks"), [[tr("Student")], [tr("Total"), most], ...steps], body);
}

export interface RowActions {
  /** At the summary, without a step. */
  show(step?: number): void;
  /** Gives the new total, or nothing if the mark was refused. */
  setMark(step: number, typed: string): number | undefined;
}

export function studentRow(
  student: BookRow,
  columns: BookColumn[],
  actions: RowActions,
): HTMLElement {
  const name = student.name || student.id || student.file;
  const total = element("td", { className: "book-total" }, marksText(student.total));
  const cellOf = (column: BookColumn): HTMLElement => {
    const { step } = column;
    const { mark, right = false, tries = 0, answer = "" } = student.cells[step] ?? {};
    const shown = mark === undefined ? "" : marksText(mark);
    if (column.isWritten && answer) {
      const input = element("input", { type: "text", inputMode: "decimal", value: shown });
      input.ariaLabel = tr("Mark of {name} for step {number}", { name, number: step + 1 });
      input.onchange = () => {
        const sum = actions.setMark(step, input.value);
        input.ariaInvalid = String(sum === undefined);
        if (sum !== undefined) total.textContent = marksText(sum);
      };
      const text = element("p", { className: "lesson-text" }, answer);
      return element("td", {}, element("div", { className: "book-written" }, input, text));
    }
    const made = button(
      tries > 0 ? `${right ? "✓" : "✗"} ${shown}` : "–",
      () => actions.show(step),
      "quiet",
    );
    made.classList.add(right ? "right" : "wrong");
    made.title = answer;
    const values = { name, number: step + 1, mark: shown };
    made.ariaLabel =
      tries > 0
        ? tr("{name}, step {number}: {mark}", values)
        : tr("{name}, step {number}: no answer", { name, number: step + 1 });
    return element("td", {}, made);
  };
  const who = button(name, () => actions.show(), "quiet");
  who.title = student.file;
  const notes = student.flags.map((text) => element("p", { className: "book-flag" }, text));
  const file = notes.length > 0 && name !== student.file && aside(student.file);
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, who, ...notes, file),
    total,
    ...columns.map(cellOf),
  );
}
