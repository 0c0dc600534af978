// A lesson from a SCORM package: it is the platform's student's, and tells the platform of each answer.

import { strToU8, zlibSync } from "fflate";
import type { ResumeData, Student } from "#page-module";
import { tr } from "../../messages.ts";
import { button, element, row } from "../dom.ts";
import type { Page } from "../page.ts";
import { base64Url, decode } from "../share/encoding.ts";
import type { Work } from "../storage/work.ts";
import { setText } from "./pieces.ts";
import { coursePlatform, isScormPackage, type ScormApi } from "./scorm_api.ts";

/** In characters. Some platforms cut off what is longer, and say nothing. */
const longestSuspendData = 4096;
/** Anything longer is taken not to fit, without the time that it takes to compress it. */
const longestResumeData = 200_000;
/** Milliseconds without typing after which the platform is asked to store a written answer. */
const typingPause = 1500;

const suspendData = (text: string): string => base64Url(zlibSync(strToU8(text), { level: 9 }));
const fits = (text: string): boolean =>
  text.length <= longestResumeData && suspendData(text).length <= longestSuspendData;

/** The student may have closed the package's lesson, or begun another. */
async function returnToLesson({ native }: Page, work: Work): Promise<void> {
  if (!native.showsLessonOfVisit()) await work.begin(() => native.revisit());
}

/** Gives a function that states something lasting, with the way out beside it. */
function banner(page: Page, work: Work): (text: string) => void {
  const words = element("p", { role: "alert" });
  const handIn = (): void =>
    void page.track(returnToLesson(page, work).then(() => page.request("hand-in")));
  const line = row(words, button(tr("Hand in"), handIn));
  return (text) => {
    if (!text) line.remove();
    else if (!line.isConnected) page.bannerSlot.append(line);
    setText(words, text);
  };
}

class Course {
  readonly #student: Student;
  /** In review or browse mode nothing may change, and without credit the mark may not. */
  readonly #mayWrite: boolean;
  readonly #counts: boolean;
  readonly #say: (text: string) => void;
  /** The latest resume data, whether or not the platform took it. */
  #resume: Uint8Array = new Uint8Array();
  /** What was last offered to the platform, and what the student must know about it. */
  #offered = "";
  #warning = "";
  #isRefused = false;
  #milestone = "";
  #run?: number;
  #typing?: number;

  constructor(
    private readonly page: Page,
    private readonly work: Work,
    private readonly api: ScormApi,
  ) {
    this.#student = { name: api.get("core.student_name"), id: api.get("core.student_id") };
    this.#mayWrite = !["review", "browse"].includes(api.get("core.lesson_mode"));
    this.#counts = this.#mayWrite && api.get("core.credit") !== "no-credit";
    this.#say = banner(page, work);
  }

  async start(): Promise<void> {
    const stored = this.api.get("suspend_data");
    // The core says what is wrong with data that does not even unpack.
    if (stored)
      this.#resume = await decode(stored, 4 * longestResumeData).catch(() => strToU8("?"));
    // What could not be opened stays in the platform until there is something new to keep.
    if (!this.#join()) this.#offered = this.page.native.resumeData(fits).text;
    if (this.#mayWrite) this.api.set({ "core.exit": "suspend" });
    addEventListener("pagehide", () => {
      if (this.#mayWrite) this.api.commit();
      this.api.finish();
    });
    this.report();
  }

  report(): void {
    const { native } = this.page;
    if (!native.showsLessonOfVisit()) return;
    // Starting afresh, or opening other work on this lesson, gives no tries back.
    if (native.lessonView()?.run !== this.#run) this.#join();
    const data = native.resumeData(fits);
    if (data.text !== this.#offered) this.#write(data);
    this.#tell();
  }

  /** False if the resume data was of no use. */
  #join(): boolean {
    const { native } = this.page;
    const notice = this.work.takeOver(() => {
      const said = native.joinPlatform(this.#student, this.#resume);
      // Before the page hears of the change, and asks for a report again.
      this.#run = native.lessonView()?.run;
      return said;
    });
    if (notice) this.page.notify(notice);
    return !notice;
  }

  #write({ text, leftOut, lacksTries }: ResumeData): void {
    this.#offered = text;
    this.#resume = strToU8(text);
    if (!this.#mayWrite) return;
    this.#warning = lacksTries
      ? tr("The course platform has no room for all your earlier tries. The hand-in file has them.")
      : "";
    if (leftOut.length > 0) {
      this.#warning = tr(
        "The course platform has no room for your answer to step {steps}. Hand in the file from this computer, which has all of it.",
        { steps: leftOut.map((step) => step + 1).join(", ") },
      );
    }
    const { score, complete, tries } = this.page.native.standing();
    const values: Record<string, string> = { suspend_data: suspendData(text) };
    if (this.#counts) values["core.lesson_status"] = complete ? "completed" : "incomplete";
    if (this.#counts && score !== undefined && (tries > 0 || complete)) {
      values["core.score.min"] = "0";
      values["core.score.max"] = "100";
      values["core.score.raw"] = String(score);
    }
    // A platform with less room than the standard's may cut the data short and still say yes.
    const isTaken = this.api.set(values) && this.api.get("suspend_data") === values.suspend_data;
    const commit = (): void => {
      this.#isRefused = !this.api.commit() || !isTaken;
      this.#tell();
    };
    // A commit is a request to the platform's server, which is too much for each keystroke.
    const milestone = [tries, this.page.native.lessonView()?.step].join();
    clearTimeout(this.#typing);
    if (milestone === this.#milestone) this.#typing = window.setTimeout(commit, typingPause);
    else commit();
    this.#milestone = milestone;
  }

  #tell(): void {
    const { native } = this.page;
    if (this.#isRefused) {
      this.#say(tr("The course platform did not save your work. Hand in the file instead."));
    } else if (this.#warning) this.#say(this.#warning);
    else if (!this.#counts) this.#say(tr("The course platform takes no mark from this visit."));
    else if (native.showsLessonOfVisit() && native.standing().needsHandIn) {
      this.#say(tr("Your teacher marks this from a file. Hand it in when you have finished."));
    } else this.#say("");
  }
}

/** Does nothing unless the page is from a SCORM package. */
export async function installCourse(
  page: Page,
  playground: EventTarget,
  work: Work,
): Promise<void> {
  if (!isScormPackage() || !page.native.isHomeOfLesson()) return;
  await returnToLesson(page, work);
  const api = coursePlatform();
  const course = api && new Course(page, work, api);
  const hasBegun = await course?.start().then(
    () => true,
    () => false,
  );
  if (!course || !hasBegun) {
    const say = banner(page, work);
    say(tr("The course platform cannot be reached, so it gets no mark. Hand in the file instead."));
    return;
  }
  playground.addEventListener("lesson", () => course.report());
  page.onChange(() => course.report());
}
