// Takes lessons through the page's own controls.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { drawStroke } from "./images.mjs";

/** For each built-in lesson and step, a wrong and a right move. The native tests play them too. */
export const solutions = JSON.parse(
  readFileSync(new URL("../fixtures/lesson_solutions.json", import.meta.url), "utf8"),
);

export const panelText = (app) => app.find("region", "Lesson").innerText();
export const feedback = (app) => app.page.locator(".lesson-feedback").innerText();

const pick = (name, labels) => async (app, value) => {
  const isMenu = (await app.find("combobox", name).count()) > 0;
  await (isMenu ? app.choose(name, labels[value]) : app.click("radio", labels[value]));
};
const type = (name) => (app, value) => app.type(name, value);

const controls = {
  k: type("Neighbours (k)"),
  seed: async (app, value) => {
    if ((await app.find("button", "Seed and folds").count()) > 0)
      await app.unfold("Seed and folds");
    await app.type("Seed", value);
  },
  testSize: type("Test share"),
  noiseFeatures: type("Noise features"),
  threshold: type("Threshold"),
  metric: pick("Metric", { manhattan: "Manhattan", chebyshev: "Chebyshev" }),
  weights: pick("Weighting", { distance: "By distance" }),
  ties: pick("Tied votes", { nearest: "Nearest", random: "Coin flip" }),
  scaling: pick("Scaling", { zscore: "Z-score" }),
  featureWeights: (app, [beak]) => app.type("Weight of beak length (mm)", beak),
  probe: async (app, to) => app.drag((await app.state()).probe, to),
  stroke: async (app, stroke) => {
    if ((await app.state()).probe) await app.click("button", "Clear");
    await drawStroke(app, stroke);
  },
  shift: async (app, pixels) => {
    for (let step = 0; step < pixels; step++) await app.click("button", "Shift right");
  },
};

const slider = (name) => [
  ["slider", name],
  ["spinbutton", name],
];
const classChips = (points) => points.map(([, , label]) => ["radio", new RegExp(`^${label}`)]);

/** The roles and names of what each of `controls` works. */
const twins = {
  k: slider("Neighbours (k)"),
  seed: slider("Seed"),
  testSize: slider("Test share"),
  noiseFeatures: slider("Noise features"),
  threshold: slider("Threshold"),
  metric: [["combobox", "Metric"]],
  weights: [["combobox", "Weighting"]],
  ties: [["combobox", "Tied votes"]],
  scaling: [["combobox", "Scaling"]],
  featureWeights: [...slider("Weight of beak length (mm)"), ...slider("Weight of body mass (g)")],
  probe: [["application", /^(Plot|Drawing pad)$/]],
  stroke: [["application", "Drawing pad"]],
  shift: [["button", "Shift right"]],
};

/** What a step's words ask for, though its answer can be given without. */
const alsoAskedFor = {
  "validation 3": [["table", "Scores"]],
  "many-features 3": [["button", "Try a real example"]],
};

/** Locators of the controls that a step shows or that its solution uses. Steps count from 0. */
export function needs(app, lesson, step) {
  const folder = new URL("../../assets/lessons/", import.meta.url);
  const file = readdirSync(folder).find((name) => name.endsWith(`${lesson}.json`));
  const shown = JSON.parse(readFileSync(new URL(file, folder), "utf8")).steps[step].controls;
  const { right } = solutions[lesson][step];
  const used = right.constructor === Object ? Object.keys(right) : [];
  return [
    ...[...new Set([...shown.filter((key) => key in twins), ...used])].flatMap((key) => twins[key]),
    ...(Array.isArray(right) ? classChips(right) : []),
    ...(alsoAskedFor[`${lesson} ${step + 1}`] ?? []),
  ].map(([role, name]) => app.find(role, name));
}

/** A move is an answer, settings to reach, or points `[x, y, class]` to add. Then presses Check. */
export async function attempt(app, move) {
  if (typeof move === "string") {
    const choice = app.find("region", "Lesson").getByRole("radio", { name: move, exact: true });
    if ((await choice.count()) > 0) await app.click(choice);
    else await app.find("region", "Lesson").getByRole("textbox").fill(move);
  } else if (Array.isArray(move)) {
    for (const [x, y, label] of move) {
      await app.click("radio", new RegExp(`^${label}`));
      await app.clickAt([x, y]);
    }
  } else {
    for (const [key, value] of Object.entries(move)) await controls[key](app, value);
  }
  await app.click("button", "Check");
  return feedback(app);
}

export async function refuses(app, move) {
  assert.match(await attempt(app, move), /^Not (quite|yet)\. \S/);
  assert.equal(await app.find("button", /^(Next|Finish)$/).count(), 0);
}

export async function accepts(app, move) {
  assert.match(await attempt(app, move), /^(Right|Done)\./);
}

export const goOn = (app) => app.click("button", /^(Next|Finish)$/);
