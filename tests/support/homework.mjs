// A piece of homework, and a class that does it in the page's own player.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../../tools/process.mjs";

/** Its steps are worth 2, 1, 3 and 4, and each student has their own sample. */
export const lessonFile = join(root, "tests", "fixtures", "homework", "lesson.json");

/** Runs in the page: the test score of the scene on screen, by brute force over its rows. */
export function bruteTestScore() {
  const { data, table, k } = window.playground.getState();
  const rows = data.X.map((x, row) => ({ x, y: data.y[row], tests: table.split[row] < 0 }));
  const tests = rows.filter((row) => row.tests);
  const right = tests.filter(({ x, y }) => {
    const away = (row) => Math.hypot(row.x[0] - x[0], row.x[1] - x[1]);
    const nearest = rows.filter((row) => !row.tests).sort((a, b) => away(a) - away(b));
    return 2 * nearest.slice(0, k).filter((row) => row.y === y).length > k;
  });
  return (right.length / tests.length).toFixed(3);
}

/** Runs the `knn-playground` command. */
export const command = (...words) =>
  spawnSync(process.execPath, [join(root, "dist", "cli.mjs"), ...words], { encoding: "utf8" });

/** As objects, by the header. */
export function csvRows(text) {
  assert.ok(text.startsWith("\ufeff"));
  const lines = [[]];
  for (const [, quoted, plain, end] of text
    .slice(1)
    .matchAll(/(?:"((?:[^"]|"")*)"|([^,\n]*))([,\n])/g)) {
    lines.at(-1).push(quoted?.replaceAll('""', '"') ?? plain);
    if (end === "\n") lines.push([]);
  }
  const [header, ...rows] = lines.slice(0, -1);
  return rows.map((row) => Object.fromEntries(header.map((name, i) => [name, row[i]])));
}
