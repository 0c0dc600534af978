// Tables whose distances tie, each against the same table with fractions added to its numbers.
import { loadKnn } from "../../dist/knn.mjs";
import { seededNumbers } from "../support/rows.mjs";
import { inTurn, printTable, quick, time, times, verdict } from "./measure.mjs";
import { cellsUnlikePredict } from "./scenes.mjs";

const knn = await loadKnn();
const rows = 20_000;

/** Whole numbers from `low` to `high`. */
const whole = (low, high) => ({ low, high });
const age = whole(18, 80);
const rating = whole(1, 5);

/** The first two features are the axes. The towns are one-hot, after the numbers. */
const tables = {
  "Age, 300 towns": { numbers: [age], towns: 300 },
  "Age, children, 300 towns": { numbers: [age, whole(0, 4)], towns: 300 },
  "Age, 20 towns": { numbers: [age], towns: 20 },
  "Age, 8 towns": { numbers: [age], towns: 8 },
  "Age, visits": { numbers: [age, whole(0, 30)] },
  "6 ratings": { numbers: new Array(6).fill(rating) },
  "20 ratings": { numbers: new Array(20).fill(rating) },
};

const settings = {
  "": {},
  "z-scores": { scaling: "zscore" },
  "distance weights": { weights: "distance" },
  shading: { paint: "shading" },
  surface: { paint: "surface" },
  Manhattan: { metric: "manhattan" },
  Chebyshev: { metric: "chebyshev" },
  cosine: { metric: "cosine" },
};

function generate({ numbers, towns = 0 }, fractional) {
  const uniform = seededNumbers(1);
  const columns = numbers.length + towns;
  const values = new Float64Array(rows * columns);
  const y = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    for (const [i, { low, high }] of numbers.entries()) {
      const value = low + uniform() * (high + 1 - low);
      values[row * columns + i] = fractional ? value - 0.5 : Math.floor(value);
    }
    if (towns > 0) values[row * columns + numbers.length + Math.floor(uniform() * towns)] = 1;
    y[row] = Math.floor(3 * uniform());
  }
  return { X: { values, columns }, y };
}

/** Through the middle of each number, and the third town. */
function gridOf({ numbers, towns = 0 }) {
  const [across, upwards = whole(0, 1)] = numbers;
  const through = [
    ...numbers.map(({ low, high }) => Math.round((low + high) / 2)),
    ...Array.from({ length: towns }, (_, town) => Number(town === 2)),
  ];
  const [xMin, xMax] = [across.low - 0.7, across.high + 0.7];
  const [yMin, yMax] = [upwards.low - 0.7, upwards.high + 0.7];
  return { xMin, xMax, yMin, yMax, width: 1024, height: 1024, through };
}

/** The milliseconds of `work` with fractions, and with whole numbers. */
function timeBoth(table, work) {
  return inTurn([true, false], (fractional) => {
    const data = generate(table, fractional);
    return time(() => work(data));
  });
}

async function measurePicture([name, table], [setting, { paint = "regions", ...options }]) {
  const grid = gridOf(table);
  const fit = ({ X, y }) =>
    knn[paint === "surface" ? "regressor" : "classifier"]({ k: 15, ...options }).fit(X, y);
  const [fractional, tied] = await timeBoth(table, (data) => fit(data)[paint](grid));
  const wrong = paint === "regions" ? cellsUnlikePredict(fit(generate(table)), grid, 4099) : "";
  return [[name, setting].filter(Boolean).join("; "), fractional, tied, tied / fractional, wrong];
}

const scores = {
  "5 folds": ({ X, y }) => knn.classifier({ k: 15 }).crossValidate(X, y),
  "leave-one-out": ({ X, y }) => knn.classifier({ k: 15 }).leaveOneOut(X, y),
  "k from 1 to 50": ({ X, y }) => knn.classifier().sweepK(X, y),
};

async function measureScore([name, table], [score, work]) {
  const [fractional, tied] = await timeBoth(table, work);
  return [`${name}; ${score}`, fractional, tied, tied / fractional];
}

/** Every pair of an entry of `a` and one of `b`. With --quick, each entry with the other's first. */
function pairs(a, b) {
  return Object.entries(a).flatMap((ours, i) =>
    Object.entries(b).flatMap((theirs, j) => (quick && i > 0 && j > 0 ? [] : [[ours, theirs]])),
  );
}

function report(title, extraHeader, results) {
  const worst = Math.max(...results.map((row) => row[3]));
  printTable(
    title,
    ["Table", "With fractions, ms", "Whole numbers, ms", "Ratio", ...extraHeader],
    results.map((row) => row.with(3, times(row[3]))),
    `${rows.toLocaleString("en")} rows, k 15. Worst ${times(worst)} (target 3x or less: ${verdict(worst <= 3)}).`,
  );
}

export async function ties() {
  const results = await inTurn(pairs(tables, settings), (pair) => measurePicture(...pair));
  report("Pictures where distances tie", ["Cells unlike `predict`"], results);
}

export async function tiedScores() {
  const results = await inTurn(pairs(tables, scores), (pair) => measureScore(...pair));
  report("Scores where distances tie", [], results);
}
