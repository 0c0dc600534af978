// What the core says of lessons, as JSON text, and how the shell calls it.

export type Kind = "none" | "choice" | "prediction" | "number" | "open" | "goal";

export interface StepResult {
  title: string;
  kind: Kind;
  done: boolean;
  tries: number;
  answer: string;
  feedback: string;
}

export interface View {
  /** Tells one start of a lesson from the next. */
  run: number;
  /** Empty for a teacher's own lesson. */
  key: string;
  title: string;
  summary: string;
  /** From 0. One past the last step is the closing summary. */
  step: number;
  text: string;
  question: string;
  options: string[];
  results: StepResult[];
  /** This step was checked on an earlier scene, and would not get the same feedback now. */
  outdated: boolean;
  canGoOn: boolean;
  canReset: boolean;
  next: { key: string; title: string } | null;
}

export interface LessonInfo {
  key: string;
  title: string;
  summary: string;
}

export interface Option {
  text: string;
  right: boolean;
  feedback?: string;
}

export interface Condition {
  figure: string;
  relation: string;
  bound: string;
  hint?: string;
}

export interface Challenge {
  kind: string;
  text?: string;
  choices?: Option[];
  conditions?: Condition[];
  answer?: string;
  within?: string;
  hint?: string;
  explanation?: string;
}

export interface DraftStep {
  title: string;
  text: string;
  challenge: Challenge;
  hide: string[];
  lock: string[];
  /** In a few words. */
  scene: string;
  onScreen: boolean;
}

export interface Draft {
  title: string;
  summary: string;
  steps: DraftStep[];
}

interface Entry {
  value: string;
  label: string;
}

export interface Control extends Entry {
  help: string;
  hide: boolean;
  lock: boolean;
  common: boolean;
}

export interface Menus {
  kinds: Entry[];
  relations: Entry[];
  figures: Entry[];
  controls: Control[];
  mostChoices: number;
  longestText: number;
}

/** A sentence on what went wrong, or empty. */
export type Problem = string;

declare module "../native.ts" {
  interface Native {
    builtinLessons(): string;
    startLesson(key: string): Problem;
    leaveLesson(): void;
    goToStep(step: number): void;
    resetStep(): void;
    answerStep(answer: string): Problem;
    writeAnswer(answer: string): void;
    /** Works for a few milliseconds. True once the figures are current. */
    measureStep(): boolean;
    lessonView(): string;
    lessonReport(): string;

    builderMenus(): string;
    /** False inside an exercise. */
    mayBuild(): boolean;
    hasDraft(): boolean;
    /** Grows whenever the builder gets another draft, or loses its own. */
    draftsOpened(): number;
    draftFromScene(): Problem;
    draftFromLesson(key: string): Problem;
    draftFromFile(bytes: Uint8Array): Problem;
    draftView(): string;
    /** What keeps the draft from being given to students. */
    draftProblem(): Problem;
    isPreviewing(): boolean;
    previewDraft(): void;
    describeDraft(json: string): Problem;
    editDraftStep(step: number, json: string): Problem;
    addDraftStep(after: number): Problem;
    removeDraftStep(step: number): Problem;
    swapDraftSteps(step: number, other: number): void;
    spreadDraftControls(step: number): void;
    takeDraftScene(step: number): void;
    showDraftScene(step: number): void;
  }
}
