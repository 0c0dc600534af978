// The lesson as a student sees it, beside the plot.

import type { LessonView, StepResult } from "#page-module";
import { problemOf } from "../../calls.ts";
import { tr, trIn } from "../../messages.ts";
import { closeButton } from "../dialog.ts";
import { button, element } from "../dom.ts";
import type { Page } from "../page.ts";
import { nameView } from "./name_view.ts";
import { setText, sheet } from "./pieces.ts";
import { type StepView, stepView } from "./step_view.ts";
import { summaryView } from "./summary.ts";

export interface PanelHost {
  /** Resolves once the panel shows what the core holds now. */
  sync(): Promise<void>;
  leave(): void;
  start(key: string): void;
}

export class LessonPanel {
  private readonly sheet;
  private readonly heading = element("h2", { tabIndex: -1 });
  /** Folded, it gives up its room to the question. */
  private readonly story = element("div", { className: "lesson-story" });
  private readonly name = element("span");
  private readonly back = button("‹", () => this.goTo(this.view.step - 1));
  private readonly reset = button(tr("Reset"), () => this.resetScene());
  private readonly handIn = button(tr("Hand in"), () => this.page.request("hand-in"));
  private readonly skip = button(tr("Skip this step"), () => this.goTo(this.view.step + 1));
  private readonly main = button("", () => undefined, "primary");
  private step: StepView | undefined;
  private measuredText: string | null | undefined;
  private justChecked = false;

  constructor(
    private readonly page: Page,
    private readonly host: PanelHost,
    private view: LessonView,
    private readonly previewing: boolean,
  ) {
    const leave = (): void => host.leave();
    const exit = previewing
      ? button(tr("Edit"), leave)
      : closeButton(tr("Leave the lesson"), leave);
    this.sheet = sheet(tr("Lesson"), tr("Lesson text"), exit);
    this.sheet.element.classList.add("lesson");
    new ResizeObserver(() => this.offerText()).observe(this.story);
    this.back.ariaLabel = this.back.title = tr("Previous step");
    this.back.classList.add("back");
    this.reset.title = tr("Back to the scene that this step began with");
    this.main.onclick = (event) => {
      // "Check" turns into "Next": a double click must not skip the explanation.
      if (event.detail < 2 || !this.justChecked) this.act();
    };
    this.sheet.body.oninput = () => {
      if (this.view.terms.needsName) return;
      page.native.writeAnswer(this.step?.answer() ?? "");
      void host.sync();
    };
    this.sheet.footer.append(this.back, this.reset, this.handIn, this.main);
    this.build();
    this.update(view);
  }

  get element(): HTMLElement {
    return this.sheet.element;
  }

  focus(): void {
    this.heading.focus({ preventScroll: true });
  }

  update(view: LessonView): void {
    const moved =
      view.step !== this.view.step || view.terms.needsName !== this.view.terms.needsName;
    this.view = view;
    if (moved) {
      this.build();
      this.page.scrollToTop();
    }
    setText(this.name, this.nameOnShow());
    this.name.title = this.nameOnShow();
    const result = view.results[view.step];
    if (result) this.step?.update(view, result);
    this.back.hidden = view.step === 0;
    this.reset.hidden = !result || view.terms.needsName;
    this.reset.disabled = !view.canReset;
    this.handIn.hidden = view.terms.needsName || (result ? Boolean(view.key) : this.endsInHandIn());
    this.skip.hidden = !result || !this.awaitsAnswer(result) || !view.canGoOn;
    setText(this.skip, result?.done ? tr("Keep the saved answer") : tr("Skip this step"));
    setText(this.main, this.mainLabel());
    if (this.step && this.step.text.textContent !== this.measuredText) this.offerText();
  }

  /** An answer that is marked later can be changed, and must then be saved again. */
  private awaitsAnswer(result: StepResult): boolean {
    const { canAnswer, outdated } = this.view;
    return canAnswer && (!result.done || outdated || Boolean(this.step?.isUnsaved(result)));
  }

  private endsInHandIn(): boolean {
    return this.view.terms.showsMarks && !this.page.native.showsHandIn();
  }

  /** Tells the style sheet whether some of the text is cut off, which brings its button. */
  private offerText(): void {
    const { story } = this;
    if (story.isConnected) this.measuredText = this.step?.text.textContent;
    this.sheet.element.classList.toggle("has-more", story.scrollHeight > story.clientHeight + 1);
  }

  private nameOnShow(): string {
    const { title, terms } = this.view;
    const { name } = terms;
    if (this.previewing) return name ? tr("Preview as {name}", { name }) : trIn("noun", "Preview");
    if (this.page.native.showsHandIn()) return tr("Hand-in: {title}", { title: name || title });
    return terms.ownSamples && name ? name : title;
  }

  private build(): void {
    const { view, sheet } = this;
    const result = view.results[view.step];
    const place = result
      ? tr("Step {number} of {steps}", { number: view.step + 1, steps: view.results.length })
      : tr("Summary");
    sheet.caption.replaceChildren(this.name, element("span", {}, place));
    const ending = view.results.every(({ settled }) => settled)
      ? tr("All done")
      : tr("Some steps are still open");
    const act = (): void => this.act();
    const { needsName } = view.terms;
    this.heading.textContent = result ? (!needsName && result.title) || view.title : ending;
    this.step = needsName ? nameView(this.previewing, act) : result && stepView(result, act);
    const nodes = this.step?.nodes ?? summaryView(view, (step) => this.goTo(step));
    this.story.replaceChildren(this.heading, ...(this.step ? [this.step.text] : []));
    sheet.body.replaceChildren(this.story, ...nodes, this.skip);
    sheet.body.scrollTop = 0;
    sheet.setFolded(true);
  }

  private mainLabel(): string {
    const { results, step, next, terms } = this.view;
    const result = results[step];
    if (terms.needsName) return tr("Start");
    if (!result && this.endsInHandIn()) return tr("Hand in");
    if (!result) return next ? tr("Next lesson") : tr("Close");
    if (!this.awaitsAnswer(result)) return step + 1 < results.length ? tr("Next") : tr("Finish");
    return result.kind === "open" || terms.marking === "later"
      ? trIn("verb", "Answer")
      : tr("Check");
  }

  private act(): void {
    const { results, step, next, terms } = this.view;
    const result = results[step];
    if (terms.needsName) this.giveName();
    else if (!result && this.endsInHandIn()) this.page.request("hand-in");
    else if (!result) next ? this.host.start(next.key) : this.host.leave();
    else if (this.awaitsAnswer(result)) void this.page.track(this.check());
    else this.goTo(step + 1);
  }

  private giveName(): void {
    const problem = problemOf(() => this.page.native.giveName(this.step?.answer() ?? ""));
    if (problem) {
      this.step?.complain(problem);
      this.page.announce(problem);
      return;
    }
    this.justChecked = true;
    this.page.wake();
    void this.host.sync();
    this.focus();
  }

  private async check(): Promise<void> {
    const step = this.step;
    this.justChecked = true;
    await this.host.sync();
    if (!step || step !== this.step) return;
    const problem = problemOf(() => this.page.native.answerStep(step.answer()));
    this.page.wake();
    await this.host.sync();
    if (problem) step.complain(problem);
    this.page.announce(step.feedback.textContent ?? "");
    // scrollIntoView would also scroll a host page.
    this.sheet.body.scrollTop = step.feedback.offsetTop - this.sheet.body.offsetTop;
  }

  private goTo(step: number): void {
    this.justChecked = false;
    this.page.native.goToStep(step);
    this.page.wake();
    void this.host.sync();
    this.focus();
  }

  private resetScene(): void {
    this.page.native.resetStep();
    this.page.wake();
    this.page.announce(tr("The scene is back as this step began."));
    this.main.focus({ preventScroll: true });
  }
}
