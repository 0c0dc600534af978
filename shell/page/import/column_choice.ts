// The controls for the task, the target and the features, and what that choice comes to.

import type { ChoiceSummary, ImportChoice, ReadNote, Remedy } from "#page-module";
import { problemOf } from "../../calls.ts";
import { tr, trCount } from "../../messages.ts";
import { isCancellation, runToEnd } from "../../tables/pace.ts";
import type { ReadFile } from "../../tables/read_file.ts";
import { button, checkbox, element, field, row, select, stack } from "../dom.ts";
import type { Page } from "../page.ts";
import { noteList } from "./notes.ts";
import { pagePace } from "./reading.ts";
import { TargetQuestion } from "./target_question.ts";

const tasks = () => [
  { value: "classification", label: tr("Classify") },
  { value: "regression", label: tr("Regress") },
];

/** A longer list of features is folded away, and made only when it is opened. */
const mostListed = 100;

export class ColumnChoice {
  readonly element: HTMLElement;
  choice: ImportChoice;
  #reasons: string[];
  readonly #task: HTMLSelectElement;
  readonly #features = element("div", { className: "table-features" });
  readonly #count = element("summary");
  readonly #fold: HTMLDetailsElement | undefined;
  #checking: AbortController | undefined;
  readonly #merge: HTMLLabelElement;
  readonly #outcome = element("div", { className: "stack", role: "status" });
  readonly #warnings = element("div", { className: "stack", ariaLive: "polite" });
  readonly #question: TargetQuestion | undefined;

  /**
   * `showProblem` gets "" when the choice can be loaded. `reread` gets the remedies that change how
   * the file is read.
   */
  constructor(
    private readonly page: Page,
    private readonly read: ReadFile,
    private readonly showProblem: (text: string) => void,
    private readonly reread: (remedy: Remedy) => void,
    earlier?: ImportChoice,
  ) {
    const suggested = earlier ? read.file.suggestion(earlier.target) : read.suggestion;
    const { reasons, task, features } = suggested;
    this.#reasons = reasons;
    const testRows = page.native.flaggedTestRows(read.file);
    this.choice = earlier
      ? { ...earlier, testRows: earlier.testRows && testRows }
      : { task, target: suggested.target, features, merge: false, testRows };
    const names = read.columns.map(({ name }, at) => ({ value: String(at), label: name }));
    const target = select(names, String(this.choice.target), (at) => this.#setTarget(Number(at)));
    if (read.suggestion.likelyTargets.length > 1) {
      this.#question = new TargetQuestion(read, (at) => {
        target.value = String(at);
        this.#setTarget(at);
      });
    }
    this.#task = select(tasks(), this.choice.task, (task) =>
      this.#change({ task: task as ImportChoice["task"] }),
    );
    this.#merge = checkbox(tr("Merge labels that look alike"), this.choice.merge, (merge) =>
      this.#change({ merge }),
    );
    const all = (): number[] => names.map((_, at) => at).filter((at) => at !== this.choice.target);
    if (names.length > mostListed) {
      this.#fold = element(
        "details",
        { ontoggle: () => this.#listFeatures() },
        this.#count,
        this.#features,
      );
    }
    this.element = stack(
      this.#question?.element,
      element(
        "div",
        { className: "table-fields" },
        field(tr("Target to predict"), target),
        field(tr("Task"), this.#task),
      ),
      testRows &&
        checkbox(
          tr("Test on the rows with {condition}", { condition: testRows }),
          this.choice.testRows !== "",
          (on) => this.#change({ testRows: on ? testRows : "" }),
        ),
      this.#warnings, // above the features, which may run to several screens
      element(
        "fieldset",
        {},
        element("legend", {}, tr("Features")),
        this.#fold ?? this.#features,
        names.length > 8 &&
          row(
            button(tr("Tick all"), () => this.#setFeatures(all())),
            button(tr("Tick none"), () => this.#setFeatures([])),
          ),
      ),
      this.#outcome,
    );
    this.#setFeatures(this.choice.features);
  }

  #setTarget(target: number): void {
    const { reasons, task, features } = this.read.file.suggestion(target);
    this.#reasons = reasons;
    this.#task.value = task;
    this.choice = { ...this.choice, task, target };
    this.#setFeatures(features);
  }

  #setFeatures(features: number[]): void {
    this.#change({ features });
    this.#listFeatures();
  }

  #listFeatures(): void {
    if (this.#fold?.open === false) return void this.#features.replaceChildren();
    const ticked = new Set(this.choice.features);
    const boxes = this.read.columns.map(({ name }, at) => {
      const box = checkbox(name, ticked.has(at), (on) => {
        const others = this.choice.features.filter((feature) => feature !== at);
        this.#change({ features: on ? [...others, at].sort((a, b) => a - b) : others });
      });
      const reason = this.#reasons[at];
      if (reason)
        box.lastElementChild?.append(" ", element("span", { className: "muted" }, `(${reason})`));
      return box;
    });
    this.#features.replaceChildren(...boxes.filter((_, at) => at !== this.choice.target));
  }

  #remedy(remedy: Remedy): void {
    if (remedy.kind !== "leave-out") return void this.reread(remedy);
    this.#setFeatures(this.choice.features.filter((at) => !remedy.columns.includes(at)));
    // The button has gone with its note, so the focus goes to the box that would bring it back.
    const [at = 0] = remedy.columns;
    const box = this.#features.querySelectorAll("input")[at > this.choice.target ? at - 1 : at];
    (box ?? this.#count).focus();
  }

  #showWarnings(warnings: ReadNote[]): void {
    const lines = noteList(warnings, (remedy) => this.#remedy(remedy));
    this.#warnings.replaceChildren(...lines);
    this.#warnings.hidden = lines.length === 0;
  }

  /** On a big table this takes several turns, and a newer choice ends it. */
  async #check(): Promise<void> {
    this.#checking = new AbortController();
    const check = this.read.file.check(this.choice);
    try {
      if (check.step() < 1) {
        this.#showWarnings([]);
        await runToEnd(check, pagePace(this.#checking.signal));
      }
      this.#showWarnings(check.warnings());
    } catch (error) {
      if (!isCancellation(error)) this.showProblem((error as Error).message);
    } finally {
      check.delete();
    }
  }

  #change(part: Partial<ImportChoice>): void {
    this.choice = { ...this.choice, ...part };
    this.#question?.show(this.choice.target);
    this.#count.textContent = trCount(
      "{count} column ticked",
      "{count} columns ticked",
      this.choice.features.length,
    );
    let summary: ChoiceSummary = { rows: "", encodings: [], lookalikes: [] };
    const summarise = (): void => {
      summary = this.page.native.choiceSummary(this.read.file, this.choice);
    };
    const problem = problemOf(summarise);
    this.showProblem(problem);
    this.#checking?.abort();
    if (problem) this.#showWarnings([]);
    else void this.page.track(this.#check());
    const { rows, encodings, lookalikes } = summary;
    const line = (className: string) => (text: string) => element("p", { className }, text);
    this.#outcome.replaceChildren(
      element("p", {}, rows),
      ...encodings.map(line("muted")),
      ...lookalikes.map(line("note")),
    );
    if (lookalikes.length === 0 && !this.choice.merge) this.#merge.remove();
    else if (!this.#merge.parentNode) this.element.append(this.#merge);
  }
}
