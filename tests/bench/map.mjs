// How long the map of a big table takes to appear, and to settle with its regions and marks.
import { pathToFileURL } from "node:url";
import { root } from "../../tools/process.mjs";
import { launch } from "../support/chromium.mjs";
import { printTable, verdict } from "./measure.mjs";

/** Runs in the page. Three classes about centres, with `hidden` causes behind all the columns. */
async function timeMap([rows, columns]) {
  let state = 1;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const loadings = Array.from({ length: columns }, () => Array.from({ length: 6 }, next));
  const y = Array.from({ length: rows }, (_, row) => row % 3);
  const X = y.map((label) => {
    const hidden = Array.from({ length: 6 }, (_, i) => next() + (i === label ? 0.7 : 0));
    return loadings.map((row) => row.reduce((sum, one, i) => sum + one * hidden[i], next()));
  });
  const start = performance.now();
  playground.setState({ data: { X, y } });
  const loaded = performance.now();
  while (!document.querySelector('[role="application"][aria-label="Map"]')) {
    await new Promise(requestAnimationFrame);
  }
  const shown = performance.now();
  await playground.settled();
  return [loaded - start, shown - loaded, performance.now() - loaded];
}

export async function map() {
  const browser = await launch();
  const rows = [];
  for (const size of [[50_000, 30]]) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.goto(pathToFileURL(`${root}/dist/index.html`).href);
    await page.waitForFunction(() => window.playground);
    const [loading, shown, settled] = await page.evaluate(timeMap, size);
    rows.push([size.join(" x "), loading, shown, settled, verdict(shown < 1000)]);
  }
  await browser.close();
  printTable(
    "The map",
    ["Table", "`setState`, ms", "Then it appears, ms", "With regions and marks, ms", "Within 1 s"],
    rows,
  );
}
