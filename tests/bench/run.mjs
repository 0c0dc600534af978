// Prints the tables of docs/performance.md: `npm run bench -- [--quick] [--cpu] [SECTION...]`.
import { cpus } from "node:os";
import { stop } from "../../tools/process.mjs";
import { clock } from "./measure.mjs";

/** Each is a function that its file exports. */
const sections = {
  regions: "./regions.mjs",
  metrics: "./regions.mjs",
  others: "./regions.mjs",
  untuned: "./regions.mjs",
  ties: "./ties.mjs",
  tiedScores: "./ties.mjs",
  sweep: "./workflow.mjs",
  predict: "./workflow.mjs",
  images: "./images.mjs",
  features: "./images.mjs",
  linear: "./linear.mjs",
  csv: "./reading.mjs",
  gradebook: "./gradebook.mjs",
  page: "./page.mjs",
  map: "./map.mjs",
  mnistPage: "./mnist_page.mjs",
};

const named = process.argv.slice(2).filter((word) => !["--quick", "--cpu"].includes(word));
const unknown = named.find((name) => !Object.hasOwn(sections, name));
if (unknown)
  stop(`There is no section "${unknown}". Choose from: ${Object.keys(sections).join(", ")}.`);

console.log(`${cpus()[0].model}, ${cpus().length} cores; Node ${process.version}; ${clock} time.`);
for (const name of named.length > 0 ? named : Object.keys(sections)) {
  const module = await import(sections[name]);
  await module[name]();
}
