// Walks the page in a language that is a third longer, looking for English and for text cut off.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/page.mjs";
import { controlsOf } from "../support/page_audit.mjs";
import { closing, lengthened, opening, pseudoPage } from "../support/pseudo_language.mjs";

const url = pseudoPage();

const iris = { dataset: "iris", table: { features: [0, 1, 2, 3] }, testSize: 0.25 };
const pair = { dataset: "moons", size: 40, testSize: 0.25, probe: [5, 5], stage: "plot" };
/** Each is a patch on the one before. */
const views = [
  {},
  { ...pair, scaling: "zscore", weights: "distance", tab: "why" },
  { tab: "scores", compare: "linear" },
  { tab: "choose-k", compare: "k" },
  { tab: "data", compare: "off", truth: true, resamples: 2 },
  { stage: ["roc", "confusion"], truth: false, resamples: 0 },
  { stage: ["folds", "splits"] },
  { stage: ["learning", "choose-k"] },
  { stage: ["neighbours", "report"] },
  { ...iris, stage: "map", tab: "why" },
  { stage: ["3d", "pairs"] },
  { stage: "table", tab: "scores" },
  { dataset: "digits", stage: "images", tab: "why" },
  { task: "regression", dataset: "sine", stage: "plot", probe: [5, 0] },
  { stage: ["residuals", "bias-variance"], tab: "scores" },
];

/** Runs in the page: notes each text that the canvas has the browser draw. */
function watchDrawing() {
  window.drawn = [];
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    window.drawn.push(text);
    fillText.call(this, text, ...place);
  };
}

/** Runs in the page: what a screen reader could meet, and what does not fit its box. */
function readPage() {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const texts = [];
  const cut = [];
  for (const found of scope.querySelectorAll(":not(noscript, pre, textarea, svg *, [lang])")) {
    const own = [...found.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    const text = own.map((node) => node.data).join("");
    const labels = ["aria-label", "aria-description", "title", "placeholder", "alt", "data-help"];
    texts.push(text, ...labels.map((name) => found.getAttribute(name) ?? ""));
    if (!text || !found.checkVisibility() || found.closest("#twins, .unseen, .scroller")) continue;
    const isTooWide = found.clientWidth > 0 && found.scrollWidth > found.clientWidth + 1;
    // A name from the user may be any length, and is whole in its tooltip.
    if ((isTooWide && found.title !== text) || found.getBoundingClientRect().right > innerWidth)
      cut.push(text);
  }
  // Not what was drawn in passing, such as a word of progress.
  const isLasting = (drawn) => texts.some((text) => text.includes(drawn.slice(0, -1)));
  const elided = window.drawn.splice(0).filter((drawn) => drawn.endsWith("…") && isLasting(drawn));
  return { texts, cut: [...cut, ...elided] };
}

/** Names, and the notation of formulas. The data's own words are added to them. */
const untranslated = "Python max min exp mean median";

function wordsOutsideMessages(text) {
  const innermost = new RegExp(`${opening}[^${opening}${closing}]*${closing}`, "g");
  const rest = text.replace(innermost, " ");
  return rest === text ? (text.match(/[a-z]{3,}/gi) ?? []) : wordsOutsideMessages(rest);
}

async function faultsOf(app) {
  const { texts, cut } = await app.page.evaluate(readPage);
  const names = `${untranslated} ${JSON.stringify((await app.state()).table)}`;
  const known = new Set(names.match(/[a-z]+/gi));
  const english = texts.filter((text) => wordsOutsideMessages(text).some((it) => !known.has(it)));
  const { width } = app.page.viewportSize();
  const outside = (await controlsOf(app)).filter(
    (it) => !it.inTable && (it.left < 0 || it.right > width),
  );
  return [
    ...outside.map(({ name }) => `Off the screen: ${name}`),
    ...english.map((text) => `English: ${text}`),
    ...cut.filter((text) => text.includes(opening)).map((text) => `Cut off: ${text}`),
  ];
}

async function action(app, name) {
  if ((await app.find("button", lengthened(name)).count()) > 0) {
    return app.click("button", lengthened(name));
  }
  await app.click("button", lengthened("Menu"));
  await app.click("menuitem", lengthened(name));
}

for (const screen of [
  { width: 1280, height: 800 },
  { width: 390, height: 844, touch: true },
]) {
  test(`at ${screen.width} pixels, no English is left and no message is cut off`, async () => {
    const app = await openPage({ url, init: watchDrawing, ...screen });
    const faults = new Map();
    const check = async (place) => {
      for (const fault of await faultsOf(app)) if (!faults.has(fault)) faults.set(fault, place);
    };
    // Each view is first shown in English, so that a result that keeps its words is found too.
    for (const [place, view] of views.entries()) {
      await app.setState({ ...view, lang: "en" });
      await app.setState({ lang: "de" });
      await check(`view ${place}`);
    }
    await app.setState({ task: "classification", ...iris, stage: "plot" });
    for (const name of ["Features and axes", "More settings"]) {
      await app.click("button", lengthened(name));
      await check(name);
      if (name !== "More settings") await app.click(app.page.locator("[data-escape]"));
    }
    for (const name of ["Points", "View"]) {
      await app.click("radio", lengthened(name));
      await check(name);
    }
    for (const name of ["Help", "Import", "Share", "My work", "Lessons"]) {
      await action(app, name);
      await check(name);
      if (name !== "Lessons") await app.press("Escape");
    }
    await app.click("button", lengthened("Build a lesson from this scene"));
    await check("builder");
    await app.page.goto(`${url}#lesson=ties`);
    await app.click(app.page.locator(".answers label").first());
    await app.click("button", lengthened("Check"));
    await check("lesson");
    await app.close();
    assert.deepEqual(
      [...faults].map(([fault, place]) => `${place}: ${fault}`),
      [],
    );
  });
}
