// Starts the page, or says in plain words why it cannot start.
import { installLanguage, loadStartingLanguage } from "./language/index.ts";
import { installLanguageMenu } from "./language/menu.ts";
import "./controls.css";
import "./layout.css";
import { instantiate } from "#page-module";
import { helpers } from "../library/array_helpers.ts";
import { tr, translateWith } from "../messages.ts";
import { Playground } from "./api.ts";
import { CanvasPage } from "./canvas_page.ts";
import { byId } from "./dom.ts";
import { installStagePicture } from "./export/stage_picture.ts";
import { needsWasm, needsWebgl, showFailure } from "./failure.ts";
import { installDatasets } from "./gallery/datasets.ts";
import { installHelp } from "./help.ts";
import { serveHost } from "./host/index.ts";
import { installImport } from "./import/index.ts";
import { installTestSet } from "./import/test_set.ts";
import { installLessons } from "./lessons/index.ts";
import { loadTypeface } from "./look.ts";
import { installPython } from "./python/index.ts";
import { toLink } from "./share/links.ts";
import { openShareDialog } from "./share/share_dialog.ts";
import { installShortcuts } from "./shortcuts.ts";
import { installWork } from "./storage/index.ts";
import { copyText } from "./transfer.ts";

async function start(): Promise<void> {
  document.currentScript?.remove(); // loader.ts put it there, and will again in a saved copy
  const source = `<!doctype html>\n${document.documentElement.outerHTML}`;
  const native = await instantiate({ canvas: byId("canvas"), helpers }).catch((cause) => {
    console.warn(cause);
  });
  if (!native) return showFailure(tr(needsWasm));
  translateWith(native.translate);
  await loadStartingLanguage(native);
  if (!native.openCanvas()) return showFailure(tr(needsWebgl));
  await loadTypeface(native);

  const page = new CanvasPage(native, source);
  page.onRequest("copy", async (text) => {
    if (await page.track(copyText(text))) page.notify(tr("Copied to the clipboard."));
  });
  installLanguage(page);
  installLanguageMenu(page);
  installShortcuts(page);
  installHelp(page);
  installPython(page);
  installDatasets(page);
  const playground = new Playground(page, () => toLink(page));
  const work = await installWork(page, playground);
  for (const part of ["share", "export"]) page.onRequest(part, () => void openShareDialog(page));
  installStagePicture(page);
  installImport(page, work);
  installTestSet(page);
  serveHost(page, playground, work);
  await installLessons(page, playground, work);
  page.start();
  window.playground = playground;
}

void start();
