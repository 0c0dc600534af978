// The Share dialog: a link, its QR code, an iframe for a course site, files, and the exports.

import type { Snapshot } from "#page-module";
import { tr } from "../../messages.ts";
import { type Dialog, openDialog } from "../dialog.ts";
import { button, checkbox, element, field, row, stack } from "../dom.ts";
import { exportOffers } from "../export/index.ts";
import { isFramed } from "../host/frame.ts";
import type { Page } from "../page.ts";
import { copyButton } from "../transfer.ts";
import { downloadSceneFile } from "./files.ts";
import { linkOf, whyNoLink } from "./links.ts";
import { downloadOneFile, downloadScorm } from "./one_file.ts";
import { qrCode } from "./qr_code.ts";
import { using } from "./snapshot.ts";
import "./share.css";

const note = (text: string): HTMLElement => element("p", { className: "note" }, text);

function iframeFor(link: string): string {
  const address = link
    .replace("#", `#save=${Math.random().toString(36).slice(2, 12)}&`)
    .replaceAll("&", "&amp;");
  const title = tr("k-nearest neighbours playground").replaceAll('"', "&quot;");
  return (
    `<iframe src="${address}" title="${title}" width="100%" height="640" ` +
    'style="border: 0" loading="lazy" allow="clipboard-write"></iframe>'
  );
}

function qrColumn(link: string): HTMLElement {
  const code = qrCode(link);
  if (!code) {
    return element(
      "p",
      { className: "share-qr muted" },
      tr("This link is too long for a QR code."),
    );
  }
  const enlarge = (): void => {
    const large = code.cloneNode(true) as SVGSVGElement;
    large.classList.add("large");
    openDialog({ title: tr("Scan to open"), body: [large], wide: true });
  };
  return element(
    "div",
    { className: "share-qr stack" },
    code,
    button(tr("Enlarge QR code"), enlarge),
  );
}

function copyLine(label: string, value: string, action: string): HTMLElement {
  const input = element("input", { type: "text", className: "code", readOnly: true, value });
  input.onfocus = () => input.select();
  const copy = copyButton(action, () => value);
  return element("div", { className: "share-line" }, field(label, input), copy);
}

function linkSection(link: string, files: HTMLElement): HTMLElement {
  const isLocal =
    !location.protocol.startsWith("http") || /^(localhost|127\.|\[::1\])/.test(location.hostname);
  const ways = stack(
    copyLine(tr("Link"), link, tr("Copy link")),
    copyLine(tr("Embed in a course site"), iframeFor(link), tr("Copy iframe")),
    files,
  );
  return stack(
    isLocal &&
      note(tr("This link works only on this computer. For others, download the HTML file.")),
    element("div", { className: "share-columns" }, ways, qrColumn(link)),
  );
}

function fileSection(
  page: Page,
  onError: (text: string) => void,
  take: () => Snapshot,
  ofDraft: boolean,
): HTMLElement {
  const saving = (save: (snapshot: Snapshot) => Promise<unknown>) => async () => {
    try {
      await page.track(using(take(), save));
    } catch (error) {
      onError((error as Error).message);
    }
  };
  const asPage = saving((snapshot) => downloadOneFile(page, snapshot));
  return stack(
    element("h3", {}, tr("As a file")),
    row(
      button(tr("Download as one HTML file"), asPage),
      button(tr("Download scene file"), saving(downloadSceneFile)),
      ofDraft &&
        button(
          tr("Download SCORM package"),
          saving((lesson) => downloadScorm(page, lesson)),
        ),
    ),
    element(
      "p",
      { className: "muted" },
      tr(
        "The HTML file is the whole playground with this inside, and needs no network. A scene file opens again through Import.",
      ),
    ),
    // A sandbox, which has no origin, blocks downloads without telling the page.
    isFramed &&
      origin === "null" &&
      note(tr("The page around this one may block downloads. If no file arrives, copy the link.")),
  );
}

/** A tick box for each column that the model does not use. */
function columnTicks(names: string[], kept: Set<string>, onChange: () => void): HTMLElement {
  const tick = (name: string): HTMLElement =>
    checkbox(name, false, (checked) => {
      if (checked) kept.add(name);
      else kept.delete(name);
      onChange();
    });
  const ticks = row(...names.map(tick));
  ticks.classList.add("share-ticks");
  const legend = tr("Columns that the model does not use are left out, unless you tick them");
  return element("fieldset", {}, element("legend", {}, legend), ticks);
}

type Sharing = "screen" | "draft";

async function showSharing(page: Page, sharing: Sharing): Promise<Dialog> {
  const ofDraft = sharing === "draft";
  const whole = ofDraft ? page.native.snapshotOfDraft() : page.native.snapshot();
  const kept = new Set<string>();
  let withAnswers = false;
  const take = (): Snapshot =>
    whole.hasAnswers() && !withAnswers ? whole.withoutAnswers() : whole.shared([...kept]);
  const ways = element("div");
  let latest: Promise<string | undefined>;
  const showWays = async (): Promise<void> => {
    // No link is on offer while it holds a column that has just been unticked.
    ways.inert = true;
    const made = using(take(), (snapshot) => linkOf(page, snapshot));
    latest = made;
    const link = await made;
    if (made !== latest) return;
    const files = fileSection(page, (text) => dialog.showError(text), take, ofDraft);
    ways.replaceChildren(
      link === undefined ? stack(note(whyNoLink(page)), files) : linkSection(link, files),
    );
    ways.inert = false;
  };
  await showWays();
  const unused = whole.unusedColumns();
  const body = [
    whole.hasImportedRows() &&
      note(tr("Whoever gets this can read your rows, in the columns that it holds.")),
    ofDraft &&
      element(
        "p",
        {},
        tr("This is the students' copy. Yours stays in My work, to edit or download."),
      ),
    sharing === "screen" &&
      whole.hasAnswers() &&
      checkbox(tr("Include my answers and scenes"), false, (checked) => {
        withAnswers = checked;
        void page.track(showWays());
      }),
    unused.length > 0 && columnTicks(unused, kept, () => void page.track(showWays())),
    ways,
  ];
  const dialog = openDialog({
    title: ofDraft ? tr("Share the lesson") : tr("Share"),
    wide: true,
    body: body.filter((node) => node !== false),
    onClose: () => whole.delete(),
  });
  return dialog;
}

/** `hide` and `lock` take `share` and `export`, each for its own part. */
async function show(page: Page, sharing: Sharing): Promise<void> {
  if (sharing !== "screen") return void (await showSharing(page, sharing));
  const { hides, locks } = page.native;
  const shares = !hides("share") && !locks("share");
  const dialog = shares
    ? await showSharing(page, sharing)
    : openDialog({ title: tr("Export"), wide: true });
  const lockNote = (control: string): HTMLElement =>
    element("p", { className: "muted" }, tr("{control}: locked in this exercise.", { control }));
  if (!hides("export") && locks("export")) dialog.body.append(lockNote(tr("Export")));
  else if (!hides("export")) {
    if (shares) dialog.body.append(element("h3", { className: "export-heading" }, tr("Export")));
    dialog.body.append(...exportOffers(page, dialog, !shares));
  }
  if (!hides("share") && locks("share")) dialog.body.append(lockNote(tr("Share")));
}

export function openShareDialog(page: Page, sharing: Sharing = "screen"): Promise<void> {
  return page.track(show(page, sharing)).catch((error: Error) => void page.notify(error.message));
}
