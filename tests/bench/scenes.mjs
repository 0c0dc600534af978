// Seeded data for the benchmarks, and the check of a picture against `predict`.
import { seededNumbers } from "../support/rows.mjs";

const centres = [
  [0.35, 0.35],
  [0.65, 0.35],
  [0.5, 0.65],
];

const polar = (radius, angle) => [0.5 + radius * Math.cos(angle), 0.5 + radius * Math.sin(angle)];

/** Each gives the first two features of a row of one class. */
const shapes = {
  blobs: (label, _, normal) => centres[label % 3].map((centre) => centre + 0.12 * normal()),
  noise: (_, uniform) => [uniform(), uniform()],
  rings: (label, uniform, normal) => polar(0.15 * (label + 1) + 0.03 * normal(), 7 * uniform()),
  spirals: (label, uniform, normal) => {
    const along = uniform();
    return polar(0.5 * along + 0.015 * normal(), 9 * along + (2 * Math.PI * label) / 3);
  },
  lattice: (_, uniform) => [0, 0].map(() => Math.floor(10 * uniform()) / 10),
};

/** Features past the first two are noise about 0.5, with the blobs' deviation. */
export function generate({ shape, n, classes = 3, columns = 2, seed = 1 }) {
  const uniform = seededNumbers(seed);
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const values = new Float64Array(n * columns);
  const y = new Float64Array(n);
  for (let row = 0; row < n; row++) {
    y[row] = row % classes;
    values.set(shapes[shape](y[row], uniform, normal), row * columns);
    for (let i = 2; i < columns; i++) values[row * columns + i] = 0.5 + 0.12 * normal();
  }
  return { X: { values, columns }, y };
}

export const headlineScenes = [
  { shape: "blobs", n: 60, k: 5 },
  { shape: "blobs", n: 200, k: 1 },
  { shape: "blobs", n: 200, k: 15 },
  { shape: "blobs", n: 1000, k: 15 },
  { shape: "noise", n: 1000, k: 15 },
  { shape: "blobs", n: 1000, k: 15, weights: "distance" },
  { shape: "noise", n: 1000, k: 15, weights: "distance" },
  { shape: "blobs", n: 10_000, k: 15 },
  { shape: "blobs", n: 10_000, k: 101 },
  { shape: "noise", n: 10_000, k: 15 },
  { shape: "blobs", n: 100_000, k: 15 },
];

export function nameOf({ shape, n, k, weights, classes, side }) {
  const parts = [shape, `n ${n.toLocaleString("en")}`, `k ${k.toLocaleString("en")}`];
  const extras = [
    weights && `${weights} weights`,
    classes && `${classes} classes`,
    side && `${side.toLocaleString("en")} cells a side`,
  ];
  return [...parts, ...extras.filter(Boolean)].join(", ");
}

/** The centres of every `step`-th cell. */
export function sampleCells({ xMin, xMax, yMin, yMax, width, height, through }, step) {
  const cells = Array.from({ length: Math.ceil((width * height) / step) }, (_, i) => i * step);
  const values = new Float64Array(cells.length * through.length);
  for (const [i, cell] of cells.entries()) {
    values.set(through, i * through.length);
    values[i * through.length] = xMin + ((cell % width) + 0.5) * ((xMax - xMin) / width);
    values[i * through.length + 1] =
      yMin + (Math.floor(cell / width) + 0.5) * ((yMax - yMin) / height);
  }
  return { cells, queries: { values, columns: through.length } };
}

export function cellsUnlikePredict(model, grid, step) {
  const { classes } = model;
  const labels = model.regions(grid);
  const { cells, queries } = sampleCells(grid, step);
  const wrong = model.predict(queries).filter((label, i) => label !== classes[labels[cells[i]]]);
  if (wrong.length > 0) process.exitCode = 1;
  return wrong.length;
}
