// Long runs, guided by coverage: `node tests/fuzz/run.mjs [--seconds 600] [link scene hand_in ...]`.
// What each has learnt stays in build/fuzz/corpus for the next run.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { run } from "../../tools/process.mjs";
import { nativeProject } from "../../tools/toolchain.mjs";
import { fuzzCommand, fuzzers } from "./fuzzers.mjs";

const { values, positionals } = parseArgs({
  options: { seconds: { type: "string", default: "600" } },
  allowPositionals: true,
});
const names = positionals.length > 0 ? positionals : fuzzers;
const { folder, build } = nativeProject("fuzz", ["-DKNN_FUZZ_COVERAGE=ON"]);
build(names.map((name) => `fuzz_${name}`));
for (const name of names) {
  console.log(`Fuzzing ${name} for ${values.seconds} s`);
  const options = [
    `-max_total_time=${values.seconds}`,
    "-verbosity=0",
    "-print_funcs=0",
    "-print_final_stats=1",
  ];
  run(...fuzzCommand(name, folder, join(folder, "corpus", name), options));
}
