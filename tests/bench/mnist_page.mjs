// All of Fashion-MNIST through the page in Chromium: from the drop of its four IDX files to the test
// accuracy and its confusion matrix, and then undo, redo and a reload.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { launch } from "../support/chromium.mjs";
import { folder, hasFashion } from "./fashion.mjs";
import { inTurn, printTable, verdict } from "./measure.mjs";
import { heapOf, settled, traced, withPage } from "./page.mjs";

/** A file field holds the files until they are dropped, so that they come from the disk. */
async function dropOf(tab, paths) {
  const field = await tab.evaluateHandle(() =>
    Object.assign(document.createElement("input"), { type: "file", multiple: true }),
  );
  await field.setInputFiles(paths);
  return () =>
    field.evaluate(({ files }) => {
      const dataTransfer = new DataTransfer();
      for (const file of files) dataTransfer.items.add(file);
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    });
}

/** The other scores take longer, so the page has not settled by then. */
const scored = (tab) =>
  tab.waitForFunction(
    () =>
      document.querySelector("[aria-label='Confusion matrix']") &&
      document.querySelector("[role=tabpanel]").textContent.includes("8,554 of"),
    null,
    { polling: 50, timeout: 120_000 },
  );

async function measure(browser, tab) {
  await tab.evaluate(() => window.playground.setState({ k: 5, tab: "scores" }));
  await settled(tab);
  const names = readdirSync(folder).filter((name) => name.includes("-idx"));
  const drop = await dropOf(
    tab,
    names.map((name) => join(folder, name)),
  );
  const accept = () => tab.evaluate(() => document.querySelector("dialog .primary").click());
  const steps = [
    ["From the drop to the preview", drop, settled],
    ["From Import to 8,554 right and the confusion matrix", accept, scored],
    ["Training, cross-validation and leave-one-out scores", () => {}, settled],
    ["Undo", () => tab.keyboard.press("Control+z"), settled],
    ["Redo, to the same result", () => tab.keyboard.press("Control+y"), scored],
    ["Reload, to the same result", () => tab.reload(), scored],
  ];
  return inTurn(steps, async ([name, begin, ended]) => {
    let time;
    const { tasks } = await traced(browser, tab, async () => {
      const start = performance.now();
      await begin();
      await ended(tab);
      time = performance.now() - start;
    });
    const [longest, heap] = [Math.max(...tasks), await heapOf(tab)];
    return [name, time, longest, heap, verdict(longest <= 50 && heap < 400)];
  });
}

export async function mnistPage() {
  if (!hasFashion()) return;
  const browser = await launch();
  try {
    const rows = await withPage(browser, (tab) => measure(browser, tab));
    const seconds = (rows[0][1] + rows[1][1]) / 1000;
    printTable(
      "Fashion-MNIST in the page, 70,000 x 784, k 5",
      ["Step", "Wall time, ms", "Longest task, ms", "Heap, MB", "Target 50 ms and 400 MB"],
      rows,
      `From the drop to the confusion matrix: ${seconds.toFixed(1)} s. Target 10 s: ${verdict(seconds <= 10)}. The reload includes the task in which the page unpacks its own code.`,
    );
  } finally {
    await browser.close();
  }
}
