// Marking a class, from the start of the command to its CSV.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { root } from "../../tools/process.mjs";
import { median, printTable, quick, scratchFile, verdict } from "./measure.mjs";

const fixture = (name) => join(root, "tests", "fixtures", "homework", name);

/** Each has another name, and so another sample to draw, check and fit. */
function classOf(size) {
  const file = JSON.parse(readFileSync(fixture("hand-in.knn.json"), "utf8"));
  const handIns = Array.from({ length: size }, (_, i) => {
    file.progress.name = `Student ${i}`;
    return [`${i}.knn.json`, strToU8(JSON.stringify(file))];
  });
  return scratchFile("class.zip", zipSync(Object.fromEntries(handIns)));
}

/** Always wall time, since the work is another process's. */
function seconds(zip) {
  const start = performance.now();
  const command = [join(root, "dist", "cli.mjs"), "mark", fixture("lesson.json"), zip];
  execFileSync(process.execPath, command);
  return (performance.now() - start) / 1000;
}

export function gradebook() {
  const rows = (quick ? [200] : [200, 2000]).map((size) => {
    const zip = classOf(size);
    const taken = median([seconds(zip), seconds(zip), seconds(zip)]);
    return [size, taken, size === 200 ? `under 5: ${verdict(taken < 5)}` : ""];
  });
  printTable(
    "Marking hand-ins of four steps, on 120 points each",
    ["Hand-ins", "Seconds", "Target"],
    rows,
  );
}
