// Which stored copies this tab was working on, so that a reload or going back finds those.
import { isFramed } from "../host/frame.ts";

interface Mark {
  id: string;
  historyLength: number;
  leftAt: number;
}

/** Of the present history entry. Empty if it has none. */
export const idOfEntry = (): string => history.state?.id ?? "";

export function rewriteEntry(id: string, address?: string): void {
  try {
    if (address !== undefined || id !== idOfEntry()) history.replaceState({ id }, "", address);
  } catch {
    // Some sandboxes forbid it.
  }
}

const markKey = (embed: string): string => `knn-playground ${isFramed ? embed : location.pathname}`;

/**
 * A history entry may not outlast a reload: a frame's never does, and Chromium drops a page's if
 * the address is rewritten while the reload is under way. So each also leaves a mark in the tab.
 */
export function leaveMark(embed: string, id: string): void {
  const mark: Mark = { id, historyLength: history.length, leftAt: Date.now() };
  try {
    sessionStorage.setItem(markKey(embed), JSON.stringify(mark));
  } catch {
    // Storage is blocked.
  }
}

/** `isCertain` is false for a frame that could take a like one on another page for itself. */
export function markedId(embed: string, isCertain: boolean): string {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (!isFramed && arrival?.type !== "reload") return "";
  try {
    const mark: Mark = JSON.parse(sessionStorage.getItem(markKey(embed)) ?? "");
    const justLeft =
      mark.historyLength === history.length && performance.timeOrigin - mark.leftAt < 3000;
    return isCertain || justLeft ? mark.id : "";
  } catch {
    return "";
  }
}
