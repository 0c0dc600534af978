// The compilers match each message's slots with its values. These tests check the rest.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { extract, sourceFiles } from "../../tools/messages.mjs";
import { root } from "../../tools/process.mjs";
import { scratchFolder } from "../support/host.mjs";

/** Each entry of a template but its header, as `{ msgctxt, msgid, msgid_plural }`. */
const entriesOf = (template) =>
  template
    .replaceAll('"\n"', "")
    .split("\n\n")
    .slice(1)
    .map((entry) => [...entry.matchAll(/^(msgctxt|msgid|msgid_plural) (".*")$/gm)])
    .map((fields) => Object.fromEntries(fields.map(([, key, text]) => [key, JSON.parse(text)])));

const slot = /\{\w+\}/g;

const samples = {
  "sample.cpp": `// Translators: a note.
    auto a = tr("Row {row} " "is “odd”.", 1'000); auto b = tr_in("verb", "Split");
    auto c = tr_count("One row", "{count} rows", n); Row d{tr_later("Dark"), tr(d.label)};
    auto e = tr_later_in("theme", "Light");`,
  "sample.ts": `// Translators: a note.
    const a: string = tr("Row {row} is “odd”.", { row }); const b = \`\${trIn("verb", "Split")}\`;
    const c = <T>(n: T) => trCount("One row", "{count} rows", n as number);
    const d = [trLater("Dark"), tr(d.label)], e = trLaterIn("theme", "Light");`,
};
for (const [name, source] of Object.entries(samples)) {
  test(`xgettext finds every kind of message in ${name}`, () => {
    const file = join(scratchFolder(), name);
    writeFileSync(file, source);
    const template = extract([file]);
    assert.match(template, /^#\. Translators: a note\.$/m);
    assert.deepEqual(entriesOf(template), [
      { msgid: "Row {row} is “odd”." },
      { msgctxt: "verb", msgid: "Split" },
      { msgid: "One row", msgid_plural: "{count} rows" },
      { msgid: "Dark" },
      { msgctxt: "theme", msgid: "Light" },
    ]);
  });
}

test("every message is whole, and its slots are well formed", () => {
  for (const { msgid, msgid_plural: plural } of entriesOf(extract(sourceFiles()))) {
    for (const text of plural ? [msgid, plural] : [msgid]) {
      assert.doesNotMatch(text.replace(slot, ""), /[{}]/, "Braces are for slots alone");
      assert.equal(text, text.trim(), "A space at either end is the mark of a fragment");
    }
    for (const name of plural ? (msgid.match(slot) ?? []) : []) {
      assert.ok(name === "{count}" || plural.includes(name), `"${plural}" lacks ${name}`);
    }
  }
});

test("a percent sign does not make a message a printf format", () => {
  const file = join(scratchFolder(), "percent.cpp");
  writeFileSync(file, 'auto a = tr("Add the % sign.");');
  assert.doesNotMatch(extract([file]), /-format/);
});

test("no call chooses between texts, which would hide them from xgettext", () => {
  const choice = /\btr(?:_?count|_?later)?\([^"(),]*\?\s*"/i;
  for (const file of sourceFiles()) {
    assert.equal(choice.exec(readFileSync(join(root, file), "utf8"))?.[0], undefined, file);
  }
});

test("the shell writes English until it is given the core", async () => {
  const outfile = join(scratchFolder(), "messages.mjs");
  buildSync({ entryPoints: [join(root, "shell/messages.ts")], outfile });
  const { tr, trCount, trLaterIn, translateWith } = await import(outfile);
  assert.equal(tr("{a} {b} {a}", { a: "{b} $&", b: -1234 }), "{b} $& -1,234 {b} $&");
  const rows = (count) => trCount("One in {file}", "{count} in {file}", count, { file: "a" });
  assert.deepEqual([0, 1, 12000].map(rows), ["0 in a", "One in a", "12,000 in a"]);
  const split = trLaterIn("verb", "Split");
  translateWith((context, english) => `${context}: ${english}`);
  assert.equal(tr(split), "verb: Split");
});
