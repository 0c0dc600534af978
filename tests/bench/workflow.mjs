// The library against scikit-learn and pandas, each on one thread.
import { loadKnn } from "../../dist/knn.mjs";
import { linesOf } from "../../tools/process.mjs";
import { python } from "../../tools/toolchain.mjs";
import { builtInRows } from "../support/rows.mjs";
import { clock, inTurn, printTable, quick, scratchFile, time, times, verdict } from "./measure.mjs";
import { generate } from "./scenes.mjs";

const knn = await loadKnn();

/**
 * Times the peer's `job` and our `work` in turn, and gives the round with the middle ratio. A shared
 * machine's speed drifts, so only times from the same few seconds can be compared.
 */
export async function beside(job, work) {
  const rounds = await inTurn(quick ? [1] : [1, 2, 3, 4, 5], async () => {
    const [answer] = linesOf(python(), ["tests/bench/peers.py", clock, JSON.stringify(job)]);
    return { ...JSON.parse(answer), ours: await time(work) };
  });
  rounds.sort((a, b) => a.peer / a.ours - b.peer / b.ours);
  return rounds[Math.floor(rounds.length / 2)];
}

export const filesOf = (name, { X, y }) => ({
  x: scratchFile(`${name}.x`, X.values),
  y: scratchFile(`${name}.y`, y),
  columns: X.columns,
});

export function flattened({ X, y }) {
  const classes = [...new Set(y)].sort();
  return {
    X: { values: Float64Array.from(X.flat()), columns: X[0].length },
    y: Float64Array.from(y, (label) => classes.indexOf(label)),
  };
}

/** The file has a letter for each pixel, from a for 0. */
export async function sweep() {
  const sets = Object.entries({
    Iris: flattened(builtInRows("iris")),
    "Generated, the size of red wine": generate({
      shape: "blobs",
      n: 1599,
      columns: 11,
      classes: 6,
    }),
    Digits: flattened(builtInRows("digits")),
  });
  const rows = await inTurn(sets, async ([name, data]) => {
    const { ours, peer, searches } = await beside({ task: "sweep", ...filesOf(name, data) }, () =>
      knn.classifier().sweepK(data.X, data.y, { maxK: 50, folds: 10 }),
    );
    const ratio = peer / ours;
    return [
      name,
      ours,
      peer,
      times(ratio),
      verdict(ratio >= 100),
      searches,
      times(searches / ours),
    ];
  });
  printTable(
    "Cross-validated sweep, k 1 to 50, 10 folds",
    [
      "Data",
      "Ours, ms",
      "`GridSearchCV`, ms",
      "Speed-up",
      "Target 100x",
      "`kneighbors(50)` a fold, ms",
      "Speed-up",
    ],
    rows,
  );
}

export async function predict() {
  const cases = (quick ? [10_000] : [10_000, 100_000]).flatMap((n) =>
    [2, 4, 8, 12, 16, 64].map((columns) => ({
      n,
      columns,
      data: generate({ shape: "blobs", n, columns }),
      queries: generate({
        shape: "blobs",
        n: columns > 8 ? 2e8 / n / 4 : 10_000,
        columns,
        seed: 2,
      }),
    })),
  );
  const rows = await inTurn(cases, async ({ n, columns, data, queries }, i) => {
    const asked = scratchFile(`${i}.queries`, queries.X.values);
    const job = { task: "predict", ...filesOf(i, data), queries: asked };
    const { ours, peer } = await beside(job, () =>
      knn.classifier().fit(data.X, data.y).predict(queries.X),
    );
    const ratio = peer / ours;
    const target = columns > 16 ? "" : verdict(ratio >= 2);
    return [n, columns, queries.y.length, peer, ours, times(ratio), target];
  });
  printTable(
    "Fit and batch predict, k 5",
    ["Rows", "Features", "Queries", "scikit-learn, ms", "Ours, ms", "Speed-up", "Target 2x"],
    rows,
  );
}
