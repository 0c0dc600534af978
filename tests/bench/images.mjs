// Many features: Fashion-MNIST against native FAISS, and other work against scikit-learn.
import { loadKnn } from "../../dist/knn.mjs";
import { linesOf } from "../../tools/process.mjs";
import { tool } from "../../tools/toolchain.mjs";
import { builtInRows } from "../support/rows.mjs";
import { fashionImages } from "./fashion.mjs";
import { clock, inTurn, printTable, quick, scratchFile, time, times, verdict } from "./measure.mjs";
import { generate } from "./scenes.mjs";
import { beside, filesOf, flattened } from "./workflow.mjs";

const knn = await loadKnn();

/** Rows `from` up to `to`. */
const part = ({ X: { values, columns }, y }, from, to) => ({
  X: { values: values.subarray(from * columns, to * columns), columns },
  y: y.subarray(from, to),
});

const inDoubles = ({ X, y }, change = (value) => value) => ({
  X: { values: Float64Array.from(X.values, change), columns: X.columns },
  y: Float64Array.from(y),
});

function faiss(job) {
  // OpenBLAS must be left to find the processor's own kernels.
  delete process.env.OPENBLAS_CORETYPE;
  delete process.env.OPENBLAS_L2_SIZE;
  const command = ["OPENBLAS_NUM_THREADS=1", tool("faiss", "python"), "tests/bench/faiss_peer.py"];
  return JSON.parse(linesOf("env", [...command, clock, JSON.stringify(job)])[0]).peer;
}

async function againstFaiss(train, test) {
  const files = {
    x: scratchFile("images", train.X.values),
    queries: scratchFile("asked", test.X.values),
    columns: train.X.columns,
  };
  const cases = [
    { metric: "euclidean", target: 5, asked: test.y.length },
    { metric: "manhattan", target: 50, asked: 200 },
  ];
  const rows = await inTurn(cases, async ({ metric, target, asked }) => {
    const peer = faiss({ ...files, metric, asked });
    let right = 0;
    const ours = await time(() => {
      const predicted = knn.classifier({ metric }).fit(train.X, train.y).predict(test.X);
      right = predicted.filter((label, row) => label === test.y[row]).length;
    });
    const ratio = peer / ours;
    return [metric, peer, ours, times(ratio), `${target}x: ${verdict(ratio >= target)}`, right];
  });
  printTable(
    "Fashion-MNIST: fit 60,000 images and predict 10,000, k 5",
    ["Metric", "Native FAISS, ms", "Ours, ms", "Speed-up", "Target", "Right"],
    rows,
    "FAISS's time for Manhattan is scaled up from 200 queries.",
  );
}

async function otherWork(train, test) {
  const predicting = (options) => () =>
    knn.classifier(options).fit(train.X, train.y).predict(test.X);
  const image = part(test, 0, 1).X;
  const ready = knn.classifier().fit(train.X, train.y);
  ready.predict(part(test, 0, 100).X);
  const rows = [["One image, once the index is built", await time(() => ready.predict(image))]];
  const works = Object.entries({
    "Fit, and one image": () => knn.classifier().fit(train.X, train.y).predict(image),
    "Fit and predict, z-scores": predicting({ scaling: "zscore" }),
    "Fit and predict, cosine": predicting({ metric: "cosine" }),
    "Fit, and score each k from 1 to 50": () =>
      knn.classifier().fit(train.X, train.y).scoresByK(test.X, test.y),
    ...(!quick && { "Leave-one-out": () => knn.classifier().leaveOneOut(train.X, train.y) }),
  });
  rows.push(...(await inTurn(works, async ([name, work]) => [name, await time(work)])));
  printTable("Other work on those images", ["Work", "Ours, ms"], rows);
}

export async function images() {
  const sets = fashionImages();
  if (!sets) return;
  await againstFaiss(sets.train, sets.test);
  await otherWork(sets.train, sets.test);
}

/** Each column's z-scores, by the whole table's mean and deviation. */
function zScored(data) {
  const { values, columns } = data.X;
  const [sums, squares] = [new Float64Array(columns), new Float64Array(columns)];
  values.forEach((value, at) => {
    sums[at % columns] += value / data.y.length;
    squares[at % columns] += value ** 2 / data.y.length;
  });
  const deviations = squares.map((mean, i) => Math.sqrt(Math.max(mean - sums[i] ** 2, 0)) || 1);
  return inDoubles(data, (value, at) => (value - sums[at % columns]) / deviations[at % columns]);
}

export async function features() {
  const pixels = fashionImages()?.train;
  const split = (data, rows, queries) => [part(data, 0, rows), part(data, rows, rows + queries)];
  const predicting = (name, target, [data, asked], options = {}) => ({
    name,
    target,
    data,
    job: () => ({ task: "predict", queries: scratchFile("asked", asked.X.values), p: options.p }),
    work: () => knn.classifier(options).fit(data.X, data.y).predict(asked.X),
  });
  const whole = (name, task, data, work) => ({
    name,
    target: 1,
    data,
    job: () => ({ task }),
    work: () => work(data),
  });
  const noise = generate({ shape: "noise", n: 15_000, columns: 64 });
  const cases = [
    predicting(
      "Digits: 1,347 rows, 450 queries",
      2,
      split(flattened(builtInRows("digits")), 1_347, 450),
    ),
    predicting("64 features of noise: 10,000 rows, 5,000 queries", 0, split(noise, 10_000, 5_000)),
    ...(pixels
      ? [
          predicting(
            "z-scored pixels: 10,000 rows, 2,000 queries",
            2,
            split(zScored(part(pixels, 0, 12_000)), 10_000, 2_000),
          ),
          predicting(
            "Minkowski p 3: 10,000 images, 20 queries",
            1,
            split(inDoubles(part(pixels, 0, 10_020)), 10_000, 20),
            { metric: "minkowski", p: 3 },
          ),
          whole(
            "Leave-one-out: 4,000 images",
            "leave_one_out",
            inDoubles(part(pixels, 0, 4_000)),
            ({ X, y }) => knn.classifier().leaveOneOut(X, y),
          ),
          whole(
            "Mahalanobis fit: 2,000 images",
            "mahalanobis",
            inDoubles(part(pixels, 0, 2_000)),
            ({ X, y }) => knn.classifier({ metric: "mahalanobis" }).fit(X, y),
          ),
        ]
      : []),
  ];
  const rows = await inTurn(cases, async ({ name, target, data, job, work }) => {
    const { ours, peer } = await beside({ ...job(), ...filesOf("features", data) }, work);
    const ratio = peer / ours;
    return [
      name,
      peer,
      ours,
      times(ratio),
      target ? `${target}x: ${verdict(ratio >= target)}` : "",
    ];
  });
  printTable(
    "Many features in doubles, k 5",
    ["Work", "scikit-learn, ms", "Ours, ms", "Speed-up", "Target"],
    rows,
  );

  const sizes = await inTurn([10_000, 100_000], async (n) => {
    const { X, y } = generate({ shape: "blobs", n, columns: 2 });
    return [n, await time(() => knn.classifier({ k: n }).fit(X, y).score(X, y))];
  });
  printTable("Scoring every row with k = n", ["Rows", "Ours, ms"], sizes);
}
