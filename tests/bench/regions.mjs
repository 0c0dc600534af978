// Pictures of 1024 x 1024 cells through dist/knn.mjs, from raw points to finished labels.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadKnn } from "../../dist/knn.mjs";
import { linesOf, run } from "../../tools/process.mjs";
import { environment, tool } from "../../tools/toolchain.mjs";
import { builtInRows } from "../support/rows.mjs";
import {
  clock,
  geometricMean,
  inTurn,
  printTable,
  quick,
  scratch,
  scratchFile,
  time,
  times,
  verdict,
} from "./measure.mjs";
import { cellsUnlikePredict, generate, headlineScenes, nameOf, sampleCells } from "./scenes.mjs";

const knn = await loadKnn();

function gridOf({ side = 1024, columns = 2 }) {
  const through = new Array(columns).fill(0.5);
  return { xMin: 0, xMax: 1, yMin: 0, yMax: 1, width: side, height: side, through };
}

/** `paint` is the model's method: regions, shading or surface. */
function prepare(scene) {
  const { shape, n, classes, columns, side, paint = "regions", data, ...options } = scene;
  const { X, y } = data ?? generate(scene);
  const grid = gridOf(scene);
  const fit = (rows = X, targets = y) =>
    (paint === "surface" ? knn.regressor(options) : knn.classifier(options)).fit(rows, targets);
  return { X, y, grid, fit, paint: (...rows) => fit(...rows)[paint](grid) };
}

/** The same rows and targets in plain arrays. */
const asArrays = ({ X: { values, columns }, y }) => [
  Array.from(y, (_, row) => [...values.subarray(row * columns, (row + 1) * columns)]),
  [...y],
];

let peer;
function nanoflann(scene, { X, y, grid, paint }, rowStep) {
  if (!peer) {
    peer = join(scratch, "nanoflann_peer");
    const prefix = environment("checks");
    run(tool("checks", "clang++"), [
      ...["-std=c++20", "-O3", "-march=native", "-DNDEBUG", `-I${prefix}/include`],
      ...[`-Wl,-rpath,${prefix}/lib`, "tests/bench/nanoflann_peer.cpp", "-o", peer],
    ]);
  }
  const rows = scratchFile(
    "rows",
    Buffer.concat([X.values, y].map(({ buffer }) => Buffer.from(buffer))),
  );
  const out = join(scratch, "labels");
  const args = [rows, scene.k, scene.weights ?? "uniform", grid.width, rowStep, clock, out];
  const [milliseconds] = linesOf(peer, args.map(String));
  const ours = paint();
  const cellOf = (i) => Math.floor(i / grid.width) * rowStep * grid.width + (i % grid.width);
  const unlike = readFileSync(out).filter((label, i) => label !== ours[cellOf(i)]).length;
  return { milliseconds: Number(milliseconds), unlike };
}

async function againstNanoflann(title, scenes, rowStep, cellStep, summary) {
  const results = await inTurn(scenes, async (scene) => {
    const prepared = prepare(scene);
    const theirs = nanoflann(scene, prepared, rowStep);
    const ours = await time(prepared.paint);
    const arrays = asArrays(prepared);
    const fromArrays = await time(() => prepared.paint(...arrays));
    const ratios = [ours, fromArrays].map((milliseconds) => theirs.milliseconds / milliseconds);
    const wrong = cellsUnlikePredict(prepared.fit(), prepared.grid, cellStep);
    return {
      ratios,
      row: [nameOf(scene), theirs.milliseconds, ours, ...ratios.map(times), wrong, theirs.unlike],
    };
  });
  const header = ["Scene", "Native nanoflann, ms", "Ours, ms", "Speed-up", "From arrays of rows"];
  const [flat, inRows] = [0, 1].map((form) => summary(results.map(({ ratios }) => ratios[form])));
  printTable(
    title,
    [...header, "Cells unlike `predict`", "Cells unlike nanoflann"],
    results.map(({ row }) => row),
    `${flat} From arrays of rows: ${inRows}`,
  );
}

export async function regions() {
  await againstNanoflann(
    "The eleven scenes",
    headlineScenes,
    quick ? 16 : 1,
    quick ? 61 : 1,
    (ratios) => {
      const [mean, worst] = [geometricMean(ratios), Math.min(...ratios)];
      return (
        `Geometric mean ${times(mean)} (target 100x: ${verdict(mean >= 100)}); ` +
        `worst ${times(worst)} (target 20x: ${verdict(worst >= 20)}).`
      );
    },
  );
}

export async function metrics() {
  const variants = [{ metric: "manhattan" }, { metric: "chebyshev" }, { columns: 4 }];
  const all = [];
  const rows = await inTurn(headlineScenes, async (scene) => {
    const euclidean = await time(prepare(scene).paint);
    const ratios = await inTurn(
      variants,
      async (variant) => (await time(prepare({ ...scene, ...variant }).paint)) / euclidean,
    );
    all.push(...ratios);
    return [nameOf(scene), euclidean, ...ratios.map(times)];
  });
  printTable(
    "Manhattan, Chebyshev and slices, against our Euclidean time",
    ["Scene", "Euclidean, ms", "Manhattan", "Chebyshev", "Slice of 4 features"],
    rows,
    `Worst ${times(Math.max(...all))} (target 2x or less: ${verdict(Math.max(...all) <= 2)}).`,
  );
}

function irisSepals() {
  const { X, y } = builtInRows("iris");
  return { X: X.map(([length, width]) => [(length - 4) / 4, (width - 1.2) / 4]), y };
}

const corners = {
  "Minkowski, p 3": { metric: "minkowski", p: 3 },
  "Minkowski, p 0.5": { metric: "minkowski", p: 0.5 },
  "Minkowski, p 100": { metric: "minkowski", p: 100 },
  Cosine: { metric: "cosine" },
  "Cosine, slice of 4 features": { metric: "cosine", columns: 4 },
  Mahalanobis: { metric: "mahalanobis" },
  Hamming: { metric: "hamming" },
  "Inverse-square weights": { weights: "inverse-square" },
  "Gaussian weights, bandwidth 0.05": { weights: "gaussian", bandwidth: 0.05 },
  "Gaussian weights, bandwidth 0.002": { weights: "gaussian", bandwidth: 0.002 },
  Shading: { paint: "shading" },
  "Shading, distance weights": { paint: "shading", weights: "distance" },
  "Shading, Gaussian weights": { paint: "shading", weights: "gaussian", bandwidth: 0.05 },
  Surface: { paint: "surface" },
  "Surface, distance weights": { paint: "surface", weights: "distance" },
  "Surface, median": { paint: "surface", aggregate: "median" },
  "k 4, ties to the nearest": { k: 4, ties: "nearest" },
  "k 4, ties by coin": { k: 4, ties: "random" },
  "Threshold 0.2": { threshold: 0.2 },
  "Threshold 0.2, distance weights": { threshold: 0.2, weights: "distance" },
  "k 500": { k: 500 },
  "k 990": { k: 990 },
  "k 990, distance weights": { k: 990, weights: "distance" },
  "100 classes": { classes: 100 },
  "1,000 rows on 100 points": { shape: "lattice" },
  "100,000 rows on 100 points": { shape: "lattice", n: 100_000 },
  "Iris sepals, Manhattan": { data: irisSepals(), metric: "manhattan" },
  "Iris sepals, Chebyshev": { data: irisSepals(), metric: "chebyshev" },
};

export async function others() {
  const ratios = [];
  const rows = await inTurn(Object.entries(corners), async ([name, corner]) => {
    const scene = { shape: "blobs", n: 1000, k: 15, ...corner };
    const prepared = prepare(scene);
    const step = scene.k > 100 || scene.metric ? 1021 : 127;
    const { queries } = sampleCells(prepared.grid, step);
    const model = prepared.fit();
    const queried = (await time(() => model.predict(queries))) * step;
    const ours = await time(prepared.paint);
    ratios.push(queried / ours);
    const wrong =
      scene.paint === "surface" ? "" : cellsUnlikePredict(prepared.fit(), prepared.grid, step);
    return [name, queried, ours, times(queried / ours), wrong];
  });
  const worst = Math.min(...ratios);
  printTable(
    "Other settings, on blobs with n 1,000 and k 15 unless named",
    ["Setting", "`predict` for each cell, ms", "Ours, ms", "Speed-up", "Cells unlike `predict`"],
    rows,
    `Worst ${times(worst)} (target 5x: ${verdict(worst >= 5)}).`,
  );
}

export async function untuned() {
  const scenes = [
    { shape: "spirals", n: 2000, k: 7 },
    { shape: "rings", n: 5000, k: 30 },
    { shape: "rings", n: 500, k: 2 },
    { shape: "noise", n: 3000, k: 10, classes: 10 },
    { shape: "spirals", n: 20_000, k: 40, weights: "distance" },
    { shape: "noise", n: 100_000, k: 15 },
    { shape: "blobs", n: 100_000, k: 1001 },
    { shape: "blobs", n: 500_000, k: 15 },
    { shape: "blobs", n: 1000, k: 15, side: 3240 },
  ];
  const summary = (ratios) => `Geometric mean ${times(geometricMean(ratios))}.`;
  await againstNanoflann("Other shapes, and larger sizes", scenes, quick ? 128 : 32, 251, summary);
}
