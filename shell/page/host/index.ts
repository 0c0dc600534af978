// The playground in a frame: answers its parent's calls, and tells it of changes and of its height.

import type { Call } from "../../embed/protocol.ts";
import { tr } from "../../messages.ts";
import type { Playground } from "../api.ts";
import { element } from "../dom.ts";
import { onLanguage } from "../language/index.ts";
import type { Page } from "../page.ts";
import type { Work } from "../storage/work.ts";
import { hostKeepsScreen, hostOrigin, hostReceivesImports, isFramed } from "./frame.ts";
import { onCall, post } from "./messages.ts";
import { hostMethods, lessonProgress, type Method } from "./methods.ts";

async function answer(
  methods: Map<unknown, Method>,
  { id, method, args = [] }: Call,
): Promise<void> {
  try {
    const run = methods.get(method);
    if (!run) throw new Error(`method must be one of ${[...methods.keys()].join(", ")}.`);
    if (!Array.isArray(args)) throw new Error("args must be a list.");
    post({ knn: "reply", id, value: await run(args[0]) });
  } catch (error) {
    post({ knn: "reply", id, error: (error as Error).message });
  }
}

function sayImportsAreShared(page: Page): void {
  const text = (): string =>
    hostOrigin.startsWith("http")
      ? tr("{host} can read any data that you import here.", { host: new URL(hostOrigin).host })
      : tr("The page around this one can read any data that you import here.");
  const note = element("p", { role: "note" }, text());
  page.bannerSlot.append(note);
  onLanguage(page, () => note.replaceChildren(text()));
}

/** In the message that Canvas and other learning platforms understand. */
function reportHeight(page: Page): void {
  let reported = 0;
  const report = (): void => {
    const height = Math.ceil(page.preferredHeight());
    if (height !== reported && innerWidth > 0) post({ subject: "lti.frameResize", height });
    reported = height;
  };
  page.onFrame(report);
  report();
}

export function serveHost(page: Page, playground: Playground, work: Work): void {
  if (!isFramed) return;
  if (hostReceivesImports && !hostKeepsScreen) sayImportsAreShared(page);
  reportHeight(page);
  const methods = hostMethods(page, playground, work);
  onCall((call) => void answer(methods, call));

  let reported = page.native.commits();
  page.onChange(() => {
    // Opening the scene is no change to it.
    if (reported >= page.native.commits()) return;
    reported++;
    post({ knn: "event", type: "change" });
  });
  const reportLesson = (): void =>
    post({ knn: "event", type: "lesson", detail: lessonProgress(page) });
  playground.addEventListener("lesson", reportLesson);
  post({ knn: "event", type: "ready" });
  if (lessonProgress(page)) reportLesson();
}
