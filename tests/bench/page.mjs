// The built page in Chromium: real drags, long tasks, idling, start-up, size and memory.
// Chromium's own trace gives the main thread's work, which leaves out the graphics card's.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { root } from "../../tools/process.mjs";
import { launch } from "../support/chromium.mjs";
import { dispatchDrop } from "../support/sharing.mjs";
import { csvText, measurementRows } from "../support/tables.mjs";
import { clock, inTurn, median, printTable, quick, verdict } from "./measure.mjs";

const file = join(root, "dist", "index.html");
const moves = quick ? 20 : 60;
const frameLimit = 16;
const taskLimit = 50;

/** Runs in the page before its own script, and watches it from outside. */
function watch() {
  const seen = { frames: 0, timers: 0, lateFrames: 0, pictureAt: 0 };
  window.seen = seen;
  let moved = false;
  let uploaded = false;
  const before = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...values) {
      note();
      return original.apply(this, values);
    };
  };
  addEventListener("pointermove", () => (moved = true), true);
  before(WebGL2RenderingContext.prototype, "texSubImage2D", () => (uploaded = true));
  for (const name of ["setTimeout", "setInterval"]) before(window, name, () => seen.timers++);
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      callback(time);
      seen.frames++;
      if (uploaded) seen.pictureAt = performance.now();
      if (uploaded && !moved) seen.lateFrames++;
      moved = uploaded = false;
    });
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...values) => {
    const made = await instantiate(...values);
    const exported = Object.values((made.instance ?? made).exports);
    window.memory = exported.find((value) => value instanceof WebAssembly.Memory);
    return made;
  };
}

export const settled = (tab) => tab.evaluate(() => window.playground.settled());
const seenBy = (tab) => tab.evaluate(() => window.seen);
export const heapOf = (tab) => tab.evaluate(() => window.memory.buffer.byteLength / 1e6);

async function setState(tab, patch) {
  await tab.evaluate((value) => window.playground.setState(value), patch);
  await settled(tab);
}

/** The window is sized for a plot of a megapixel. */
export async function withPage(browser, use) {
  const context = await browser.newContext({ viewport: { width: 1720, height: 1040 } });
  const tab = await context.newPage();
  await tab.addInitScript(watch);
  await tab.goto(pathToFileURL(file).href);
  await tab.waitForFunction(() => window.playground, null, { polling: 50 });
  await settled(tab);
  const result = await use(tab);
  await context.close();
  return result;
}

/**
 * The milliseconds of each animation frame and of each task on the page's main thread. Without a
 * graphics card a task also waits for Chromium to draw in software, which `tasks` leave out.
 */
export async function traced(browser, tab, work) {
  const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
  await browser.startTracing(tab, { categories });
  await work();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const main = traceEvents.find((event) => event.name === "FireAnimationFrame");
  const lengths = (name, by) =>
    traceEvents
      .filter((event) => event.name === name && event.pid === main.pid && event.tid === main.tid)
      .map((event) => ((by === "cpu" ? event.tdur : event.dur) ?? 0) / 1000);
  return {
    frames: lengths("FireAnimationFrame", clock),
    tasks: lengths("RunTask", "cpu"),
    withWaits: lengths("RunTask", "wall"),
  };
}

const percentile95 = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length * 0.95)];

/** Each returns the places in the window that the mouse goes through, from the press on. */
const paths = {
  async point(tab) {
    const [x, y] = await tab.evaluate(() =>
      window.playground.toClient(window.playground.getState().data.X[0]),
    );
    return (share) => [x + 150 * Math.sin(share * 6), y - 100 * (1 - Math.cos(share * 6))];
  },
  async k(tab) {
    const box = await tab.getByRole("slider", { name: "Neighbours (k)" }).boundingBox();
    return (share) => [box.x + box.width * (0.1 + 0.6 * share), box.y + box.height / 2];
  },
};

async function measureDrag(browser, [name, what, patch, sameFrame]) {
  return withPage(browser, async (tab) => {
    await setState(tab, patch);
    const place = await paths[what](tab);
    await tab.mouse.move(...place(0));
    await tab.mouse.down();
    await settled(tab);
    let onTime = 0;
    const { frames, tasks, withWaits } = await traced(browser, tab, async () => {
      for (let move = 1; move <= moves; move++) {
        const before = await seenBy(tab);
        await tab.mouse.move(...place(move / moves));
        // A drag that is not meant to keep up goes on as a hand would, without waiting.
        if (sameFrame) await settled(tab);
        if ((await seenBy(tab)).lateFrames === before.lateFrames) onTime++;
      }
    });
    await tab.mouse.up();
    const [slow, longest] = [percentile95(frames), Math.max(...tasks)];
    const keptUp = slow < frameLimit && onTime === moves;
    const met = longest <= taskLimit && (keptUp || !sameFrame);
    return [
      name,
      median(frames),
      slow,
      sameFrame ? `${onTime} of ${moves}` : "",
      longest,
      Math.max(...withWaits),
      verdict(met),
    ];
  });
}

const drags = [
  ["A point, n 1,000, k 15", "point", { size: 1000, k: 15 }, true],
  ["The k slider, n 1,000", "k", { size: 1000 }, true],
  ["A point, n 100,000, k 15", "point", { size: 100_000, k: 15 }, true],
  ["The k slider, n 100,000", "k", { size: 100_000 }],
  ["A point, n 1,000, shaded", "point", { size: 1000, k: 15, shading: true }],
  ["A point, n 1,000, three values of k", "point", { size: 1000, compare: "k" }],
  ["A point, n 1,000, 20 resamples", "point", { size: 1000, resamples: 20 }],
  ["A point, n 1,000, Voronoi cells", "point", { size: 1000, k: 1, voronoi: true }],
  ["A point, n 1,000, the chart of k", "point", { size: 1000, tab: "choose-k" }],
];

async function measureLoad(browser, patch) {
  return withPage(browser, async (tab) => {
    const { tasks } = await traced(browser, tab, () => setState(tab, patch));
    return { longest: Math.max(...tasks), heap: await heapOf(tab) };
  });
}

/** From the drop of a CSV file with 8 columns to its picture, and then undo and redo. */
async function measureImport(browser, rows) {
  return withPage(browser, async (tab) => {
    const file = await tab.evaluateHandle(
      (text) => new File([text], "rows.csv"),
      csvText(measurementRows(rows)),
    );
    const steps = [
      () => file.evaluate(dispatchDrop),
      // Found first, since Playwright's search would run in the task that is measured.
      async () => {
        const accept = tab.locator("dialog").getByRole("button", { name: "Import" });
        await (await accept.elementHandle()).dispatchEvent("click");
      },
      () => tab.keyboard.press("Control+z"),
      () => tab.keyboard.press("Control+y"),
    ];
    let times;
    const { tasks } = await traced(browser, tab, async () => {
      times = await inTurn(steps, async (step) => {
        const start = performance.now();
        await step();
        await settled(tab);
        return performance.now() - start;
      });
    });
    const longest = Math.max(...tasks);
    return [rows, ...times, longest, await heapOf(tab), verdict(longest <= taskLimit)];
  });
}

async function measureOpening(browser) {
  const starts = await inTurn([1, 2, 3], () => withPage(browser, seenBy));
  return withPage(browser, async (tab) => {
    await tab.mouse.click(500, 500);
    await settled(tab);
    await tab.waitForTimeout(2000);
    const before = await seenBy(tab);
    await tab.waitForTimeout(2000);
    const after = await seenBy(tab);
    return {
      start: median(starts.map((seen) => seen.pictureAt)),
      idle: after.frames - before.frames + after.timers - before.timers,
      heap: await heapOf(tab),
      plot: await tab.getByRole("application", { name: "Plot", exact: true }).boundingBox(),
    };
  });
}

export async function page() {
  const browser = await launch();
  try {
    const opening = await measureOpening(browser);
    const largest = await measureLoad(browser, { size: 500_000 });
    const generated = await inTurn(["spirals", "fruit", "yes-no", "sine"], async (dataset) => [
      `The same for ${dataset}`,
      (await measureLoad(browser, { dataset, size: 500_000 })).longest,
    ]);
    const row = (name, value, limit) => [name, value, limit, verdict(value <= limit)];
    printTable(
      "The page",
      ["What", "Measured", "At most", "Target"],
      [
        row("dist/index.html gzipped, KB", gzipSync(readFileSync(file)).length / 1000, 1200),
        row("First picture from file://, ms of wall time", opening.start, 500),
        row("Frames and timers in two idle seconds", opening.idle, 0),
        row("Heap for the opening scene, MB", opening.heap, 64),
        row("Heap for 500,000 points, MB", largest.heap, 512),
        row("Longest task while 500,000 points are generated, ms", largest.longest, taskLimit),
        ...generated.map(([name, longest]) => row(name, longest, taskLimit)),
      ],
    );
    printTable(
      "Importing a CSV file of 8 columns",
      [
        "Rows",
        "To the preview, ms",
        "To the picture, ms",
        "Undo, ms",
        "Redo, ms",
        "Longest task, ms",
        "Heap, MB",
        "Target",
      ],
      await inTurn([100_000, 500_000], (rows) => measureImport(browser, rows)),
    );
    printTable(
      "Dragging",
      [
        "Drag",
        "Median frame, ms",
        "95th percentile, ms",
        "Exact in the same frame",
        "Longest task, ms",
        "With waits for drawing, ms",
        "Target",
      ],
      await inTurn(drags, (drag) => measureDrag(browser, drag)),
      `Blobs on a plot of ${opening.plot.width} x ${opening.plot.height} pixels, Chromium ${browser.version()}. ` +
        `Rows that count exact frames must stay under ${frameLimit} ms; all must have no task over ${taskLimit} ms.`,
    );
  } finally {
    await browser.close();
  }
}
