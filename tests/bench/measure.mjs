// Timing, and Markdown tables.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const quick = process.argv.includes("--quick");

/** `--cpu` counts processor time, for a machine that is busy with other work. */
export const clock = process.argv.includes("--cpu") ? "cpu" : "wall";

function now() {
  if (clock === "wall") return performance.now();
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** The median milliseconds of 3 to 15 runs, after one that warms up. */
export async function time(work) {
  const allowance = quick ? 150 : 400;
  const times = [];
  await work();
  const begun = now();
  while (times.length < 3 || (times.length < 15 && now() - begun < allowance)) {
    const start = now();
    await work();
    times.push(now() - start);
  }
  return median(times);
}

/** The milliseconds of a single run, for work that is too long to repeat. */
export function once(work) {
  const start = now();
  work();
  return now() - start;
}

export const figure = (value) =>
  value.toLocaleString(
    "en",
    value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );

export const times = (ratio) => `${figure(ratio)}x`;

export const verdict = (met) => (met ? "met" : "**missed**");

export function printTable(title, header, rows, note = "") {
  const line = (cells) =>
    `| ${cells.map((cell) => (typeof cell === "number" ? figure(cell) : cell)).join(" | ")} |`;
  const lines = [line(header), `|${"---|".repeat(header.length)}`, ...rows.map(line)];
  console.log(`\n### ${title}\n\n${lines.join("\n")}${note && `\n\n${note}`}`);
}

export const scratch = mkdtempSync(join(tmpdir(), "knn-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** Writes a file for a peer to read, and returns its path. */
export function scratchFile(name, contents) {
  const path = join(scratch, name);
  writeFileSync(path, contents);
  return path;
}

/** `map` for work that must not overlap. */
export async function inTurn(items, work) {
  const results = [];
  for (const [i, item] of items.entries()) results.push(await work(item, i));
  return results;
}
