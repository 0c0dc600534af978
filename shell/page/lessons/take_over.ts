import type { Page } from "../page.ts";
import type { Work } from "../storage/work.ts";

/** Runs `open`, whose lesson is to be shown as it is, whatever earlier work there is on it. */
export function takeOver<T>(page: Page, work: Work, open: () => T): T {
  const result = open();
  // Asking uses up the desk's offer of that work.
  page.native.earlierWork([]);
  page.wake();
  work.changed();
  return result;
}
