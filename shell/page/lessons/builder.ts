// The lesson builder. It stands beside the playground, which stays free for setting up each scene.
import "./builder.css";
import type { BuilderMenus, Draft, DraftStep } from "#page-module";
import { problemOf } from "../../calls.ts";
import { tr } from "../../messages.ts";
import { afterWarning, closeButton } from "../dialog.ts";
import { button, element, field, row } from "../dom.ts";
import type { Page } from "../page.ts";
import { openShareDialog } from "../share/share_dialog.ts";
import { afterOwnCopy, afterTrial } from "./before_sharing.ts";
import { challengeFields } from "./challenge_form.ts";
import { controlFields } from "./controls_form.ts";
import { type Form, named, namedButton, textInput } from "./form_parts.ts";
import { homeworkFields } from "./homework_form.ts";
import { sheet } from "./pieces.ts";

const promptHelp = (): string =>
  tr("Plain text. Figures such as {first} or {second} are filled in from the model.", {
    first: "{k}",
    second: "{testScore}",
  });
const stepName = (index: number): string => tr("Step {number}", { number: index + 1 });

export class Builder implements Form {
  readonly menus: BuilderMenus;
  private readonly sheet;
  private readonly problem = element("p", { className: "sheet-problem", role: "alert" });
  private readonly sceneWords = element("p", { className: "muted" });
  private readonly sceneOffer = this.offerOfScenes();
  private draft: Draft;
  private homework: HTMLDetailsElement | undefined;

  constructor(
    readonly page: Page,
    private readonly onEdit: () => void,
    onClose: () => void,
    /** Of the step that is being edited. */
    public index: number,
  ) {
    this.menus = page.native.builderMenus();
    this.draft = page.native.draftView();
    this.sheet = sheet(
      tr("Lesson builder"),
      tr("Lesson builder text"),
      closeButton(tr("Close the builder"), onClose),
    );
    this.sheet.element.classList.add("builder");
    this.sheet.caption.append(element("span", {}, tr("Lesson builder")));
    this.sheet.footer.before(this.sceneOffer, this.problem);
    this.sheet.footer.append(
      button(tr("Preview"), () => this.preview()),
      button(tr("Share or save"), () => this.share(), "primary"),
    );
    this.build();
  }

  get element(): HTMLElement {
    return this.sheet.element;
  }

  focus(name: string = tr("Lesson title")): void {
    const controls = [...this.element.querySelectorAll<HTMLElement>("[data-name]:enabled")];
    (controls.find(({ dataset }) => dataset.name === name) ?? this.sheet.body).focus();
  }

  save(): void {
    this.report(problemOf(() => this.page.native.saveDraft(this.draft, this.index)));
  }

  rebuild(focus: string): void {
    this.save();
    this.build();
    this.save();
    this.focus(focus);
  }

  followScene(): void {
    const step = this.page.native.draftView().steps[this.index];
    this.sceneWords.textContent = step?.scene ?? "";
    this.sceneOffer.hidden = step?.onScreen ?? true;
  }

  /** Outside the scrolling form, so that nobody shares a step believing that it has this scene. */
  private offerOfScenes(): HTMLElement {
    const offer = (label: string, call: "takeDraftScene" | "showDraftScene"): HTMLElement =>
      button(label, () => {
        this.report(problemOf(() => this.page.native[call](this.index)));
        this.page.wake();
        this.followScene();
        this.sheet.body.focus();
      });
    return element(
      "div",
      { className: "builder-offer" },
      element("p", {}, tr("This step has another scene than the one on screen.")),
      row(offer(tr("Use this one"), "takeDraftScene"), offer(tr("Show its own"), "showDraftScene")),
    );
  }

  private get step(): DraftStep {
    return this.draft.steps[this.index] as DraftStep;
  }

  private report(problem: string): void {
    this.problem.textContent = problem;
    this.onEdit();
  }

  private build(): void {
    const { step } = this;
    const { body } = this.sheet;
    const { scrollTop } = body;
    const spread = namedButton(tr("Same ticks in every step"), () => {
      this.page.native.spreadDraftControls(this.index);
      this.goTo(this.index, tr("Same ticks in every step"));
      this.page.notify(tr("Every step now hides and locks the same controls."));
    });
    const { marking, ownSamples } = this.draft;
    const isOpen = this.homework?.open ?? (ownSamples || marking === "later");
    this.homework = homeworkFields(this, this.draft, isOpen);
    body.replaceChildren(
      field(tr("Lesson title"), named(tr("Lesson title"), textInput(this, this.draft, "title"))),
      this.homework,
      this.stepButtons(),
      this.sceneWords,
      field(tr("Prompt"), named(tr("Prompt"), textInput(this, step, "text", 4)), promptHelp()),
      ...challengeFields(this, step, marking === "at-once"),
      ...controlFields(this, step),
      field(tr("Step heading (optional)"), textInput(this, step, "title")),
      field(
        tr("Closing words (optional)"),
        textInput(this, this.draft, "summary", 2),
        tr("Shown after the last step."),
      ),
      ...(this.draft.steps.length > 1 ? [row(...this.orderButtons(), spread)] : []),
    );
    body.scrollTop = scrollTop;
    this.followScene();
  }

  private stepButtons(): HTMLElement {
    const buttons = this.draft.steps.map((_, index) => {
      const name = stepName(index);
      const made = namedButton(
        index === this.index ? name : String(index + 1),
        () => this.select(index),
        name,
      );
      if (index === this.index) made.ariaCurrent = "step";
      return made;
    });
    const add = namedButton(tr("Add a step"), () => {
      const problem = problemOf(() => this.page.native.addDraftStep(this.index));
      if (!problem) this.goTo(this.index + 1, tr("Prompt"));
      this.report(problem);
    });
    const made = row(...buttons, add);
    made.classList.add("builder-steps");
    return Object.assign(made, { role: "group", ariaLabel: tr("Steps") });
  }

  private orderButtons(): HTMLElement[] {
    const mover = (label: string, to: number): HTMLElement => {
      const made = namedButton(label, () => {
        this.page.native.swapDraftSteps(this.index, to);
        this.goTo(to, stepName(to));
      });
      made.disabled = !this.draft.steps[to];
      return made;
    };
    const remove = (): void => {
      this.report(problemOf(() => this.page.native.removeDraftStep(this.index)));
      this.goTo(Math.max(this.index - 1, 0), tr("Add a step"));
    };
    const warning = {
      title: tr("Remove this step?"),
      text: tr("Its scene and its text will be gone."),
      go: tr("Remove"),
    };
    return [
      mover(tr("Move earlier"), this.index - 1),
      mover(tr("Move later"), this.index + 1),
      namedButton(tr("Remove step"), () => afterWarning(warning, remove)),
    ];
  }

  /** Brings its scene along, unless the one on screen is in no step and would be lost. */
  private select(index: number): void {
    if (this.page.native.draftView().steps.some(({ onScreen }) => onScreen)) {
      this.page.native.showDraftScene(index);
      this.page.wake();
    }
    this.goTo(index, stepName(index));
  }

  private goTo(index: number, focus: string): void {
    this.index = index;
    this.draft = this.page.native.draftView();
    this.rebuild(focus);
  }

  private preview(): void {
    this.problem.textContent = problemOf(this.page.native.previewDraft);
    this.page.wake();
  }

  private share(): void {
    this.problem.textContent = problemOf(this.page.native.checkDraft);
    if (this.problem.textContent) return;
    const { page, draft } = this;
    const offer = (): void => void openShareDialog(page, "draft");
    const keep = (): void => (draft.marking === "later" ? afterOwnCopy(page, offer) : offer());
    if (draft.ownSamples) afterTrial(page, keep);
    else keep();
  }
}
