// The first model and the notes for small files that each hold a trap. The rules are tested natively.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { loadKnn } from "../../dist/knn.mjs";

const knn = await loadKnn();
const read = (name, options) =>
  knn.readTable(readFileSync(new URL(`../fixtures/awkward/${name}`, import.meta.url)), options);
const doubts = ({ notes }) => notes.filter(({ doubtful }) => doubtful).map(({ text }) => text);

const classify = "classification";
const regress = "regression";
/** The task, the target, the features, whether the target is a guess, and the one doubtful note. */
const readings = {
  "one-text-then-01.csv": [classify, 4, [1, 2, 3], false],
  "label-first-pixels.csv": [classify, 0, [2, 3, 4, 5, 6], true],
  "big-first-measurement.txt": [classify, 3, [0, 1, 2], true],
  "sample-number.csv": [classify, 1, [2, 3], false],
  "padded-ids.csv": [classify, 3, [2], false],
  "rare-target.csv": [classify, 2, [0, 1], false],
  "rare-feature.csv": [classify, 3, [0, 1, 2], false],
  "train-flag.csv": [regress, 2, [0, 1], true],
  "y-and-is-train.csv": [classify, 0, [1, 2], false],
  "text-in-middle.csv": [regress, 4, [0, 1, 2, 3], false],
  "half-missing.csv": [classify, 3, [0, 1], false],
  "target-first-yes-no.csv": [classify, 0, [1, 2, 3], true],
  "survey.csv": [classify, 1, [2, 3], true],
  "leak-threshold.csv": [classify, 3, [0, 1, 2], true, /One threshold on "today"/],
  "sentinel.csv": [
    regress,
    2,
    [0, 1],
    true,
    /^-200 in "gas", "warmth" and "damp" looks like a code/,
  ],
  "zeros-for-missing.csv": [classify, 2, [0, 1], false, /^0 in "pressure" looks like a code/],
  "repeated-rows.csv": [classify, 2, [0, 1], false, /^20 rows repeat .* flatters the scores/],
  "na-is-a-class.csv": [classify, 2, [0, 1], true, /Read as missing in "region": "NA"/],
};

for (const [name, [task, target, features, guess, doubt]] of Object.entries(readings)) {
  test(`${name} gets the right first model`, async () => {
    const table = await read(name);
    assert.deepEqual(
      [table.task, table.target, table.features, table.targetIsGuess],
      [task, target, features, guess],
    );
    assert.equal(doubts(table).length, doubt ? 1 : 0, doubts(table).join("\n"));
    if (doubt) assert.match(doubts(table)[0], doubt);
    for (const note of table.notes) assert.deepEqual(Object.keys(note), ["text", "doubtful"]);
  });
}

test("a file with no sign of its target says so", async () => {
  assert.equal((await read("header-tabs-rows-spaces.data")).targetIsGuess, true);
});

test("padded ids stay as written", async () => {
  const [ids, zips] = (await read("padded-ids.csv")).columns.map(({ values }) => values);
  assert.deepEqual([ids[0], ids[5], zips[1]], ["0041", "103A", "00501"]);
});

test("each remedy is an option, and leaves no doubt", async () => {
  const blanked = await read("sentinel.csv", { missing: { 0: [-200], 1: [-200], 2: [-200] } });
  assert.deepEqual(blanked.columns[0].values.slice(2, 5), [3.84, null, 3.79]);
  const kept = await read("na-is-a-class.csv", { keepWords: [2] });
  assert.deepEqual(kept.columns[2].values.slice(0, 3), ["NA", "EU", "SA"]);
  const dropped = await read("repeated-rows.csv", { dropRepeats: true });
  assert.equal(dropped.rowCount, 20);
  assert.deepEqual([blanked, kept, dropped].flatMap(doubts), []);
});

test("a wrong remedy is refused by name", async () => {
  const refusals = [
    [{ missing: [-200] }, /missing must be an object/],
    [{ missing: { 0: -200 } }, /missing\[0\] must be a list of numbers/],
    [{ missing: { 0: ["?"] } }, /missing\[0\]\[0\] must be/],
    [{ keepWords: "NA" }, /keepWords must be a list of column numbers/],
    [{ dropRepeats: 1 }, /dropRepeats must be/],
  ];
  for (const [options, message] of refusals) {
    await assert.rejects(read("sentinel.csv", options), message);
  }
});
