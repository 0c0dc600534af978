import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../tools/process.mjs";
import { environment, tool } from "../../tools/toolchain.mjs";
import { samples } from "../support/docs.mjs";
import { scratchFolder } from "../support/host.mjs";
import { runIn } from "./installed.mjs";

test("another CMake project uses the core through FetchContent, as the docs show", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "CMakeLists.txt"), samples("docs/embedding.md", "cmake")[0]);
  writeFileSync(join(folder, "main.cpp"), samples("docs/embedding.md", "cpp")[0]);
  const cmake = tool("build", "cmake");
  runIn(folder, cmake, [
    ...["-B", "build", "-G", "Ninja", `-DCMAKE_MAKE_PROGRAM=${tool("build", "ninja")}`],
    `-DCMAKE_CXX_COMPILER=${tool("checks", "clang++")}`,
    `-DCMAKE_PREFIX_PATH=${environment("build")};${environment("algebra")}`,
    `-DKNN_REPOSITORY=${root}`,
  ]);
  runIn(folder, cmake, ["--build", "build", "--parallel", "2", "--target", "example"]);
  assert.equal(runIn(folder, join(folder, "build", "example"), []), "class 1\n");
});
