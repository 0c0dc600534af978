// Messages for the eye and for screen readers. None goes away on a timer, however slowly one reads.
import { tr } from "../messages.ts";
import { closeButton } from "./dialog.ts";
import { button, byId, element, row } from "./dom.ts";
import type { NoticeAction } from "./page.ts";

const mostNotices = 3;

/** Returns a function that takes the notice away. */
export function notify(text: string, ...actions: NoticeAction[]): () => void {
  const list = byId("notice");
  const notice = element("div", { className: actions.length > 0 ? "notice" : "notice passing" });
  const offer = ({ label, run }: NoticeAction): HTMLElement =>
    button(label, () => {
      notice.remove();
      run();
    });
  notice.append(
    row(element("p", {}, text), ...actions.map(offer)),
    closeButton(tr("Dismiss"), () => notice.remove()),
  );
  const others = [...list.children].filter((other) => {
    if (other.querySelector("p")?.textContent === text) other.remove();
    return other.isConnected;
  });
  if (others.length >= mostNotices) (list.querySelector(".passing") ?? others[0])?.remove();
  list.append(notice);
  return () => notice.remove();
}

/** Clears the notices that offer no action. */
export function clearNotices(): void {
  for (const notice of byId("notice").querySelectorAll(".passing")) notice.remove();
}

export function announce(text: string): void {
  // A fresh element, so that the same words are said again.
  byId("announcements").replaceChildren(element("p", {}, text));
}
