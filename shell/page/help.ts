// The help dialog: what k-NN is, how to work the page, and the licences of what it bundles.

import { tr, trIn } from "../messages.ts";
import { byId, element, scroller } from "./dom.ts";
import { openWithLanguages } from "./language/menu.ts";
import type { Page } from "./page.ts";

type Rows = [what: string, how: string][];

const idea = (): string[] => [
  tr(
    "k-nearest neighbours (k-NN) predicts by looking at examples. To classify a new point, it finds the k known points that are nearest and lets them vote. To predict a number, it averages their values.",
  ),
  tr(
    "The coloured regions show the answer at every position. Change k, or move a point, and they follow. Your data stays on this device.",
  ),
];

const gestures = (): Rows => [
  [tr("Add a point"), tr("Click or tap an empty spot")],
  [tr("Move a point"), tr("Drag it")],
  [tr("See why"), tr("Point at the plot, or place the probe")],
  [tr("Zoom"), tr("Pinch, or Ctrl and the wheel")],
  [tr("Explain a setting"), tr("Click or tap the i beside it")],
];

const keys = (): Rows => [
  [tr("Next or previous control"), tr("Tab, Shift+Tab")],
  [tr("Change a slider, choice or tab"), tr("Arrow keys")],
  [tr("Undo, redo"), tr("Ctrl+Z, Ctrl+Shift+Z (Command on a Mac)")],
  [tr("Cancel a drag or close a message"), trIn("key", "Escape")],
  [tr("This help"), "?"],
];

const plotKeys = (): Rows => [
  [tr("Move the cursor"), tr("Arrow keys; finely with Shift")],
  [tr("Use the tool, or pick up and drop a point"), trIn("key", "Enter")],
  [tr("Go to the next or previous point"), "N, B"],
  [tr("Remove the point"), trIn("key", "Delete")],
  [tr("Pin or unpin the probe"), "P"],
  [tr("Choose a class"), tr("1 to 9")],
  [tr("Zoom in, zoom out, fit"), "+, −, 0"],
];

function section(title: string, rows: Rows): HTMLElement[] {
  const lines = rows.map(([what, how]) =>
    element("tr", {}, element("th", { scope: "row" }, what), element("td", {}, how)),
  );
  const table = element(
    "table",
    { className: "pairs", ariaLabel: title },
    element("tbody", {}, ...lines),
  );
  return [element("h3", {}, title), table];
}

function licences(): HTMLElement {
  const text = element("pre", { className: "code" }, byId("notices").textContent);
  return element(
    "details",
    {},
    element("summary", {}, tr("Credits and licences")),
    scroller(tr("Licences"), text),
  );
}

export function installHelp(page: Page): void {
  page.onRequest("help", () => {
    const body = (): Node[] => [
      ...idea().map((sentence) => element("p", {}, sentence)),
      ...section(tr("Mouse and touch"), gestures()),
      ...section(tr("Keyboard"), keys()),
      ...section(tr("Keys on the plot"), plotKeys()),
      licences(),
    ];
    openWithLanguages(page, () => tr("Help"), body);
  });
}
