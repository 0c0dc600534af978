// Checks that the screen is true of the scene: every figure on it equals the one that a second page
// computes afresh from the same state. Lesson text and dialogs are not read.
import assert from "node:assert/strict";
import { readScreen } from "./figures.mjs";
import { openPage, pageUrl } from "./page.mjs";

/** One reference page for each build and kind of screen. They close with the browser. */
const references = new Map();

async function referenceFor(app, url) {
  const ratio = await app.page.evaluate(() => devicePixelRatio);
  const key = String([url, ratio, app.touch]);
  if (!references.has(key)) references.set(key, await openPage({ url, ratio, touch: app.touch }));
  return references.get(key);
}

/**
 * Shows the same views of a few other points, and then the state. So every result that the page
 * holds is of those points, and none from an earlier check can pass for fresh.
 */
async function loadAfresh(reference, state, hand) {
  const { task, tab, compare, truth, resamples, noiseFeatures, testSize } = state;
  await reference.setState({
    dataset: task === "regression" ? "sine" : "moons",
    size: 11,
    seed: state.seed === 77 ? 78 : 77,
    // The footer keeps its height while the views stay the same. This is one of them.
    testSize: testSize > 0 ? 0 : 0.25,
    ...{ task, tab, compare, truth, resamples: Math.min(resamples, 1) },
    ...{ noiseFeatures: Math.min(noiseFeatures, 1), probe: null, hide: [], lock: [] },
  });
  await copyFolds(reference, hand);
  await reference.setState(state);
}

/** Runs `act` in the page until it finds nothing left to do. It does one thing, and returns true. */
async function repeat(reference, act, argument) {
  for (let turn = 0; await reference.page.evaluate(act, argument); turn++) {
    assert.ok(turn < 30, "the reference page cannot be brought to the same view");
    await reference.settled();
  }
}

function copyFolds(reference, hand) {
  const act = ({ folds, menus, radios }) => {
    const named = (selector, name) =>
      [...document.querySelectorAll(`#twins ${selector}`)].find((one) => one.ariaLabel === name);
    const press = [
      ...folds.map(([name, open]) =>
        named(`[role=tabpanel] button[aria-expanded=${open !== "true"}]`, name),
      ),
      ...radios.map((name) => named("[role=radio][aria-checked=false]", name)),
    ].find(Boolean);
    press?.click();
    if (press) return true;
    return menus.some(([name, index]) => {
      const menu = named("[role=tabpanel] select", name);
      if (!menu || menu.selectedIndex === index || index >= menu.length) return false;
      menu.selectedIndex = index;
      return menu.dispatchEvent(new Event("change", { bubbles: true }));
    });
  };
  return repeat(reference, act, hand);
}

async function copyHand(reference, hand) {
  await copyFolds(reference, hand);
  const act = ({ scrolls, picked, neighbour, step }) => {
    const find = (selector) => document.querySelector(`#twins ${selector}`);
    const scrolled = scrolls.some(([name, left, top]) => {
      const table = find(`table[aria-label="${name}"]`);
      const before = String([table?.scrollLeft, table?.scrollTop]);
      table?.scrollTo(left, top);
      return before !== String([table?.scrollLeft, table?.scrollTop]);
    });
    if (scrolled) return new Promise((done) => requestAnimationFrame(() => done(true)));
    const cell = picked && `[aria-rowindex="${picked[0]}"] [aria-colindex="${picked[1]}"]`;
    const stepNow = Number(find("").textContent.match(/Step (\d) of/)?.[1] ?? 0);
    const press =
      (cell && find(`[aria-label="Confusion matrix"] ${cell}:not([aria-current])`)) ||
      (stepNow < step && find(`button[aria-label="${stepNow ? "Next" : "Step through"}"]`)) ||
      (neighbour &&
        !find(`[aria-label=Neighbours] [aria-rowindex="${neighbour}"] [aria-current]`) &&
        find(`[aria-label=Neighbours] [aria-rowindex="${neighbour}"] [aria-colindex="1"]`));
    if (press) press.click();
    return Boolean(press);
  };
  await repeat(reference, act, hand);
}

const sameSize = (a, b) => Math.abs(a.width - b.width) + Math.abs(a.height - b.height) < 0.01;

async function grow(reference, from, to) {
  const { width, height } = reference.page.viewportSize();
  const size = {
    width: width + Math.round(to.width - from.width),
    height: Math.max(height + Math.round(to.height - from.height), 100),
  };
  if (sameSize(size, { width, height })) return false;
  await reference.page.setViewportSize(size);
  // A resize is reported with the next frame.
  await reference.page.evaluate(() => new Promise((done) => requestAnimationFrame(done)));
  await reference.settled();
  return true;
}

/** A lesson or a banner takes room from the canvas, and captions that have gone from the plot. */
async function copySize(reference, shown) {
  let fresh = await readScreen(reference);
  if (await grow(reference, fresh.canvasBox, shown.canvasBox)) fresh = await readScreen(reference);
  for (let turn = 0; turn < 4 && fresh.plotBox.height > 0 && shown.plotBox.height > 0; turn++) {
    const taller = { ...fresh.plotBox, height: shown.plotBox.height };
    if (!(await grow(reference, fresh.plotBox, taller))) break;
    fresh = await readScreen(reference);
  }
  return fresh;
}

/** Where the mouse is, if it is over the plot or a chart, from its corner. Null if not known. */
function pointerOf(app) {
  return app.page.evaluate(() => {
    if (!window.lastPointer) {
      window.lastPointer = {};
      addEventListener(
        "pointermove",
        (event) => Object.assign(window, { lastPointer: event }),
        true,
      );
    }
    const area = document.querySelector("#twins [role=application]:hover");
    if (!area) return undefined;
    const { x, y } = area.getBoundingClientRect();
    const { clientX, clientY } = window.lastPointer;
    return clientX === undefined ? null : { name: area.ariaLabel, x: clientX - x, y: clientY - y };
  });
}

/** In the plot, the hints on tools are no figures, and what the colours show gives way to them. */
const plotFigure = /\d|agree|close everywhere|^Dashed|^The truth|^At the probe|^Stripes|^Hollow/;
const colourHint = /^(Colours show|The line shows)/;
/** These depend on the plot's size in pixels. */
const bySize = /^(Across is|The model predicts|The predicted curve|Colour shows|They |Stripes)/;
/** These tell of an earlier press, or stand in for a result that was cancelled. */
const noFigure = /^(This example is really|Stopped before|Trying each k|Working…)|^…$|^[^:]*: \.$/;

function assertPart(name, shown, fresh, { stopped, keep }) {
  if (shown.outdated) {
    assert.ok(stopped, `${name} is marked as out of date, though no work was stopped`);
    return;
  }
  const [ours, theirs] = [shown, fresh].map(({ sentences }) =>
    sentences.filter((sentence) => keep(sentence) && !noFigure.test(sentence)),
  );
  // Stopped work may leave figures out, but never wrong.
  const expected = stopped ? ours.filter((sentence) => theirs.includes(sentence)) : theirs;
  assert.deepEqual(ours, expected);
  for (const [place, text] of Object.entries(shown.cells)) {
    if (place in fresh.cells && !(stopped && noFigure.test(text))) {
      assert.equal(text, fresh.cells[place], `${place}: ${text}, but afresh ${fresh.cells[place]}`);
    }
  }
}

/**
 * Asserts that each figure in the plot, its footer and the open tab equals the one computed afresh.
 * A hovering mouse is copied to the reference page; where it cannot be, it is moved away. If the
 * reference's plot cannot be given the very same size, the sentences that depend on that are left
 * out, and the result has `sameSize: false`. `url` is the build that `app` runs.
 */
export async function assertTrueOfScene(app, { url = pageUrl } = {}) {
  const reference = await referenceFor(app, url);
  // The keyboard's cursor moves the probe, and no other page can be given it.
  const focused = await app.page.evaluateHandle(() => {
    const plot = document.querySelector("#twins [aria-label=Plot]:focus");
    plot?.blur();
    return plot;
  });
  await app.settled();
  let shown = await readScreen(app);
  const pointer = await pointerOf(app);

  await reference.page.mouse.move(0, 0);
  await loadAfresh(reference, await app.state(), shown.hand);
  await copyHand(reference, shown.hand);
  let fresh = await copySize(reference, shown);
  const isSameSize = sameSize(shown.plotBox, fresh.plotBox);
  if (pointer?.name === "Plot" && isSameSize) {
    await reference.page.mouse.move(fresh.plotBox.x + pointer.x, fresh.plotBox.y + pointer.y);
    await reference.settled();
    fresh = await readScreen(reference);
  } else if (pointer !== undefined) {
    await app.page.mouse.move(0, 0);
    await app.settled();
    shown = await readScreen(app);
  }

  const { stopped } = shown;
  const hinted = [shown, fresh].every(({ plot }) => plot.sentences.some((s) => colourHint.test(s)));
  const keep = (sentence) =>
    colourHint.test(sentence)
      ? hinted
      : plotFigure.test(sentence) && (isSameSize || !bySize.test(sentence));
  assertPart("The plot", shown.plot, fresh.plot, { stopped, keep });
  assertPart("The tab", shown.tab, fresh.tab, { stopped, keep: () => true });

  await focused.evaluate((plot) => plot?.focus({ preventScroll: true }));
  await app.settled();
  return { sameSize: isSameSize };
}
