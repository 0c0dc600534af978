// Saved work: what the page opens with, autosave, and My work.
import type { Page } from "../page.ts";
import { askToForget, downloadBackup, openMyWork } from "./my_work.ts";
import { Work } from "./work.ts";

/** Resolves once the page shows what it was opened for: a link, saved work or a host's file. */
export async function installWork(page: Page, playground: EventTarget): Promise<Work> {
  const work = new Work(page);
  await work.start();
  page.onChange(() => work.changed());
  playground.addEventListener("lesson", () => work.changed());
  page.onRequest("my-work", () => void page.track(openMyWork(page, work)));
  page.onRequest("forget", () => askToForget(page, work));
  // A sandbox may block downloads without saying so, and a hand-in also has a link.
  page.onRequest("keep", () => {
    if (page.native.lessonReport()) return page.request("hand-in");
    const saved = downloadBackup(work, page.native.currentId());
    void page.track(saved).catch((error: Error) => page.notify(error.message));
  });
  return work;
}
