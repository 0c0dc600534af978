// The fuzzers, and the inputs that each starts from.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { root } from "../../tools/process.mjs";
import { idxFile } from "../support/idx.mjs";

const filesIn = (folder, pattern) =>
  readdirSync(join(root, folder))
    .filter((name) => pattern.test(name))
    .map((name) => readFileSync(join(root, folder, name)));

const links = filesIn("tests/fixtures/v1", /\.link$/).map((text) => {
  const [readable, packed] = text.toString().trim().split("&packed=");
  return { readable, packed: packed ? inflateSync(Buffer.from(packed, "base64url")) : Buffer.of() };
});

const seeds = {
  link: links.map(({ readable, packed }) => Buffer.concat([Buffer.from(`${readable}\0`), packed])),
  scene: [...filesIn("tests/fixtures/v1", /\.knn/), ...links.map(({ packed }) => packed)],
  lesson: [
    ...filesIn("tests/fixtures/v1", /^lesson.*json$/),
    ...filesIn("assets/lessons", /json$/),
  ],
  // Without its cells too, so that most mutations fall on the answers.
  hand_in: filesIn("tests/fixtures/homework", /^hand-in/).flatMap((text) => {
    const file = JSON.parse(text);
    return [JSON.stringify(file), JSON.stringify({ ...file, table: undefined })];
  }),
  resume: filesIn("tests/fixtures/homework", /^resume/),
  table: [
    "id,mass,kind\n1,1.5,a\n2,NA,b\n3,2e3,A \n",
    "sep=;\nFruit\n\nmass;width;kind;;\n1,5;1.000,2;a;;\n2,5;?;b;;\n",
    "1  2.5 a\n2 -3.5 b\n",
    "a\tb\tc\nc\td\td\n\tmeta\tclass\n1\tx\ty\n2\tz\tw\n",
    "% note\n@relation r\n@attribute 'a b' numeric\n@attribute c {x,y}\n@data\n1,x\n{0 2, 1 y}\n",
    "a\x1fb\x1e1\x1f'=1+1\x1e5 %\x1fx\ny\x1e",
  ],
  idx: [
    [idxFile([3, 2, 2], (at) => at * 20), idxFile([3], (at) => at % 2)],
    [
      idxFile([2], () => 1),
      idxFile([1, 3], () => 7),
      idxFile([1], () => 0),
      idxFile([2, 3], Number),
    ],
    [idxFile([2, 1, 2], (at) => at / 4, "Float32"), idxFile([2], (at) => -at, "Int16")],
    [idxFile([2, 1, 1, 2], (at) => at * 1e9, "Float64")],
  ].map((files) => Buffer.concat(files.flatMap((file) => [file, Buffer.from("\nNEXT\n")]))),
};

export const fuzzers = Object.keys(seeds);

/** The program and arguments for one run. Inputs that fail are written into `corpus`'s parent. */
export function fuzzCommand(name, buildFolder, corpus, options) {
  mkdirSync(corpus, { recursive: true });
  for (const [index, seed] of seeds[name].entries())
    writeFileSync(join(corpus, `seed-${index}`), seed);
  const limits = ["-max_len=8192", "-timeout=60", "-rss_limit_mb=2048"];
  const program = join(buildFolder, "tests", "native", `fuzz_${name}`);
  return [program, [corpus, ...limits, `-artifact_prefix=${corpus}-`, ...options]];
}
