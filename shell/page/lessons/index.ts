// Decides what stands in the lesson slot: a running lesson, else the builder, else nothing.
import { onLanguage } from "../language/index.ts";
import { carryInput } from "../language/unsaved_input.ts";
import "./lessons.css";
import type { LessonView } from "#page-module";
import type { Page } from "../page.ts";
import { bytesOf } from "../share/encoding.ts";
import { downloadScorm } from "../share/one_file.ts";
import { using } from "../share/snapshot.ts";
import type { Work } from "../storage/work.ts";
import { pickFile } from "../transfer.ts";
import { Builder } from "./builder.ts";
import { installCourse } from "./course_platform.ts";
import { Gradebook } from "./gradebook.ts";
import { openHandIn } from "./hand_in_dialog.ts";
import { openMenu, type Teaching } from "./menu.ts";
import { LessonPanel, type PanelHost } from "./panel.ts";

/** Milliseconds without typing after which a draft is stored. One with a big table is slow to pack. */
const typingPause = 300;

class Lessons implements PanelHost {
  private view: LessonView | undefined;
  private panel: LessonPanel | undefined;
  private builder: Builder | undefined;
  private gradebook: Gradebook | undefined;
  private draftsOpened = 0;
  private typing: number | undefined;
  private measuring: Promise<void> | undefined;
  private report = "null";

  constructor(
    private readonly page: Page,
    private readonly playground: EventTarget,
    private readonly work: Work,
  ) {}

  sync(): Promise<void> {
    return this.page.track(this.follow() ?? Promise.resolve());
  }

  /** Keeps figures in step with a slider that is still being dragged. */
  afterFrame(): void {
    const hasOtherDraft = this.draftsOpened !== this.page.native.draftsOpened();
    if ((this.view || hasOtherDraft) && !this.measuring) void this.follow();
  }

  /** Builds what stands in the slot afresh, in the new language. */
  reword(): void {
    const before = this.panel?.element;
    this.view = undefined;
    this.builder &&= this.newBuilder(this.builder.index);
    void this.sync();
    if (before && this.panel) carryInput(before, this.panel.element);
  }

  start(key: string): void {
    this.page.native.closeDraft();
    void this.change(() => this.page.native.startLesson(key));
  }

  leave(): void {
    this.page.native.leaveLesson();
    this.page.wake();
    void this.sync();
    this.builder?.focus();
  }

  async openMenu(): Promise<void> {
    const { native } = this.page;
    const drafts = (await this.work.list()).filter(({ kind }) => kind === "draft");
    const [draft] = drafts;
    const editFile = async (): Promise<void> => {
      const file = await pickFile(".json,.knn");
      if (file) await this.change(async () => native.draftFromFile(await bytesOf(file)));
    };
    const teaching: Teaching = {
      draft: draft && { name: draft.name, open: () => void this.continueDraft(draft.id) },
      build: () => void this.change(() => native.draftFromScene()),
      adapt: (key) => void this.change(() => native.draftFromLesson(key)),
      editFile: () => void editFile(),
      pack: (key) =>
        void this.page.track(
          using(native.snapshotOfLesson(key), (it) => downloadScorm(this.page, it)),
        ),
      mark: () => {
        this.gradebook ??= new Gradebook(this.page, this.work, () => this.leave());
        this.gradebook.open(drafts);
      },
    };
    openMenu(this.page, (key) => this.start(key), native.mayBuild() ? teaching : undefined);
  }

  handIn(): void {
    const onRename = (): void => {
      this.page.wake();
      this.work.changed();
      void this.sync();
    };
    this.page
      .track(openHandIn(this.page, onRename))
      .catch((error: Error) => this.page.notify(error.message));
  }

  private async continueDraft(id: string): Promise<void> {
    await this.work.open(id);
    await this.sync();
    this.builder?.focus();
  }

  /** Opens a lesson or a draft, and moves the focus there. */
  private async change(open: () => unknown): Promise<void> {
    await this.work.begin(open).catch((error: Error) => this.page.notify(error.message));
    void this.sync();
    (this.panel ?? this.builder)?.focus();
  }

  private followDraft(): void {
    const { native } = this.page;
    if (this.draftsOpened === native.draftsOpened()) return;
    this.draftsOpened = native.draftsOpened();
    this.builder = native.draftId() ? this.newBuilder(0) : undefined;
  }

  private newBuilder(step: number): Builder {
    const { native } = this.page;
    const onEdit = (): void => {
      clearTimeout(this.typing);
      this.typing = window.setTimeout(() => this.work.changed(), typingPause);
    };
    const onClose = (): void => {
      native.closeDraft();
      this.work.changed();
      this.show();
    };
    return new Builder(this.page, onEdit, onClose, step);
  }

  /** Shows what there is now. If figures are still being measured, gives the promise of them. */
  private follow(): Promise<void> | undefined {
    const measured = this.page.native.measureStep();
    this.show();
    if (measured) return undefined;
    this.measuring ??= new Promise((resume) => setTimeout(resume)).then(() => {
      this.measuring = undefined;
      return this.follow();
    });
    return this.measuring;
  }

  private show(): void {
    const { native, lessonSlot } = this.page;
    this.followDraft();
    const view = native.lessonView();
    if (view?.run !== this.view?.run) {
      const previewing = native.isPreviewing() && Boolean(this.builder);
      this.panel = view ? new LessonPanel(this.page, this, view, previewing) : undefined;
    }
    this.view = view;
    if (view) this.panel?.update(view);
    else this.builder?.followScene();

    const shown = this.panel ?? this.builder;
    if (lessonSlot.firstChild !== (shown?.element ?? null)) {
      const hadFocus = lessonSlot.contains(document.activeElement);
      lessonSlot.replaceChildren(...(shown ? [shown.element] : []));
      if (hadFocus) shown?.focus();
    }
    const detail = native.lessonReport() ?? null;
    const report = JSON.stringify(detail);
    if (report !== this.report) {
      this.report = report;
      this.playground.dispatchEvent(new CustomEvent("lesson", { detail }));
    }
  }
}

export async function installLessons(
  page: Page,
  playground: EventTarget,
  work: Work,
): Promise<void> {
  await installCourse(page, playground, work);
  const lessons = new Lessons(page, playground, work);
  page.onRequest("lessons", () => void page.track(lessons.openMenu()));
  page.onRequest("hand-in", () => lessons.handIn());
  page.onChange(() => void lessons.sync());
  page.onFrame(() => lessons.afterFrame());
  onLanguage(page, () => lessons.reword());
  void lessons.sync();
}
