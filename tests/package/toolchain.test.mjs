// The tools fetch only what is pinned, and never ask for root. Scripts stand in for apt and conda.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  appendFileSync,
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { onDebian } from "../../tools/debian.mjs";
import { root } from "../../tools/process.mjs";
import { headerLibraries, imgui, sdl2, sourceTree, treeHash } from "../../tools/sources.mjs";
import { environment, tool } from "../../tools/toolchain.mjs";
import { scratchFolder } from "../support/host.mjs";
import { runIn } from "./installed.mjs";

/** A folder with an empty cache, where `evaluate` runs a function of tools/ in a new process. */
function machine(programs = {}) {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  const write = (path, text) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: 0o755 });
  };
  const all = { "apt-get": "", sudo: "echo RAN sudo", micromamba: "exit 1", ...programs };
  for (const [name, script] of Object.entries(all)) write(`bin/${name}`, `#!/bin/sh\n${script}`);
  const cache = join(folder, "cache");
  const evaluate = (module, code) => {
    const program = `import * as tools from "${pathToFileURL(join(root, "tools", module))}"; ${code}`;
    const env = { PATH: `${folder}/bin:${process.env.PATH}`, KNN_CACHE: cache, HERE: folder };
    const options = { env, encoding: "utf8" };
    const result = spawnSync(process.execPath, ["--input-type=module", "-e", program], options);
    return { status: result.status, text: result.stdout + result.stderr };
  };
  return { folder, cache, write, evaluate };
}

function assertRefused({ status, text }, message) {
  assert.match(text, message);
  assert.equal(status, 1);
}

/** The library "toy" 1.0 is pinned as "pinned". Its makers and Debian each serve what they are given. */
function toyLibrary({ makers, debian, debianVersion = "1.0" }) {
  const here = machine({
    "apt-get": `case "$*" in
      indextargets*) echo "Debian|file:/mirror";;
      *--download-only*) cp "$HERE/debian.tar" toy_${debianVersion}+ds.orig.tar.gz;; esac`,
  });
  for (const [route, text] of Object.entries({ pinned: "pinned", makers, debian })) {
    if (!text) continue;
    here.write(`${route}/src/toy.h`, text);
    here.write(`${route}/README`, route);
    runIn(here.folder, "tar", ["-cf", `${route}.tar`, route]);
  }
  const hash = treeHash({ files: /\.h$/ }, join(here.folder, "pinned"));
  const pin = `{ name: "toy", version: "1.0", files: /\\.h$/, hash: "${hash}", suite: "stable",
    url: "${pathToFileURL(join(here.folder, "makers.tar"))}" }`;
  return {
    ...here,
    header: join(here.cache, "sources/toy-1.0/src/toy.h"),
    fetch: () => here.evaluate("sources.mjs", `tools.sourceTree(${pin})`),
  };
}

test("a source is fetched from Debian, or from its makers once Debian has moved on", () => {
  const routes = [
    { makers: "pinned" },
    { makers: "pinned", debian: "new", debianVersion: "1.0.1" },
  ];
  for (const toy of [...routes, ...(onDebian ? [{ debian: "pinned" }] : [])].map(toyLibrary)) {
    assert.equal(toy.fetch().status, 0);
    assert.equal(readFileSync(toy.header, "utf8"), "pinned");
  }
});

test("other files under the pinned version's name are refused and not kept, by either route", () => {
  for (const toy of [{ makers: "other" }, ...(onDebian ? [{ debian: "other" }] : [])].map(
    toyLibrary,
  )) {
    assertRefused(toy.fetch(), /are not those of toy 1\.0\. They came from/);
    assert.deepEqual(readdirSync(join(toy.cache, "sources")), []);
  }
});

test("a source tree that changes after it was fetched is refused", () => {
  const toy = toyLibrary({ makers: "pinned" });
  assert.equal(toy.fetch().status, 0);
  appendFileSync(toy.header, " ");
  assertRefused(toy.fetch(), /toy-1\.0 are not those of toy 1\.0\. Delete the folder/);
});

test("with no route, the message says where to put a copy, which is then checked", () => {
  const toy = toyLibrary({});
  toy.write("cache/sources/toy/src/toy.h", "other");
  assertRefused(toy.fetch(), /Not using.*could not be fetched.*Unpack a copy .* as \S+\/toy,/s);
  toy.write("cache/sources/toy/src/toy.h", "pinned");
  assert.deepEqual(toy.fetch(), { status: 0, text: "" });
});

test("the pins cover the files that are compiled", () => {
  const covered = [
    [imgui, "imgui.cpp", "imgui_internal.h", "imconfig.h", "backends/imgui_impl_opengl3_loader.h"],
    [sdl2, "include/SDL.h", "src/SDL.c", "src/video/emscripten/SDL_emscriptenvideo.c"],
  ];
  for (const [source, ...files] of covered) {
    const tree = sourceTree(source);
    for (const file of files)
      assert.ok(source.files.test(file) && existsSync(join(tree, file)), file);
  }
});

for (const { name, environment: from, files } of headerLibraries) {
  test(`a changed header of ${name} stops the build`, () => {
    const { cache, evaluate } = machine();
    const beside = headerLibraries.filter((pin) => pin.environment === from);
    for (const part of ["conda-meta", ...beside.map((pin) => `include/${pin.name}`)]) {
      cpSync(join(environment(from), part), join(cache, from, part), { recursive: true });
    }
    const headers = join(cache, from, "include", name);
    const header = readdirSync(headers, { recursive: true }).find((file) => files.test(file));
    appendFileSync(join(headers, header), " ");
    const result = evaluate("toolchain.mjs", `tools.headerPrefix("${from}")`);
    assertRefused(result, new RegExp(`are not those of ${name}`));
  });
}

test("CMake's downloads have the pinned versions, and a hash each", () => {
  const text = readFileSync(join(root, "tools", "cmake", "dependencies.cmake"), "utf8");
  const downloads = text.match(/FetchContent_Declare\([^)]+/g);
  assert.deepEqual(
    downloads.map((download) => /\/v?(\d[\d.]+\d)\S+\s+URL_HASH SHA256=\w{64}/.exec(download)?.[1]),
    headerLibraries.map(({ version }) => version),
  );
});

/** An environment that asks for toy=1, from a channel whose one package `serve` sets. */
function toyEnvironment() {
  const here = machine({
    micromamba: `echo "RAN micromamba $*"; while [ "$1" != --prefix ]; do shift; done
      mkdir -p "$2/conda-meta"; cp "$HERE/served.json" "$2/conda-meta/toy.json"`,
  });
  here.write("toys.yml", "dependencies:\n  - toy=1\n");
  return {
    ...here,
    lock: `toys.${process.platform}-${process.arch}.lock`,
    serve: (build, sha256) =>
      here.write("served.json", JSON.stringify({ name: "toy", version: "1", build, sha256 })),
    install: () =>
      here.evaluate("conda.mjs", 'console.log(tools.environment("toys", process.env.HERE))'),
  };
}

test("a platform with no lock writes its own, and installs from it once", () => {
  const toy = toyEnvironment();
  toy.serve("h0", "aaaa");
  assert.match(toy.install().text, /RAN micromamba .*\/toys toy=1=h0\n/);
  assert.equal(readFileSync(join(toy.folder, toy.lock), "utf8"), "toy=1=h0 aaaa\n");
  assert.deepEqual(toy.install(), { status: 0, text: `${toy.cache}/toys\n` });
});

test("a conda package with another hash is refused, each time", () => {
  const toy = toyEnvironment();
  toy.write(toy.lock, "toy=1=h0 aaaa\n");
  toy.serve("h0", "bbbb");
  for (const result of [toy.install(), toy.install()]) {
    assertRefused(result, /locked: +toy=1=h0 aaaa\n +installed: toy=1=h0 bbbb/);
  }
});

test("a new lock installs beside the old environment, and a stale lock is refused", () => {
  const toy = toyEnvironment();
  toy.serve("h0", "aaaa");
  toy.install();
  toy.write(toy.lock, "toy=1=h1 cccc\n");
  toy.serve("h1", "cccc");
  assert.match(toy.install().text, /\/toys-\w{12}\n$/);
  assert.match(readFileSync(join(toy.cache, "toys/conda-meta/toy.json"), "utf8"), /aaaa/);
  toy.write("toys.yml", "dependencies:\n  - toy=2\n");
  assertRefused(toy.install(), /toys\.yml asks for toy=2\. Delete/);
});

test("someone who is not root is told what to run, and nothing runs", { skip: !onDebian }, () => {
  const { evaluate } = machine({
    "apt-get": '[ "$1" = indextargets ] || echo RAN apt-get',
  });
  const asUser = (code) =>
    evaluate("debian.mjs", `if (process.getuid() === 0) process.setuid(65534); ${code}`);
  const program = asUser('tools.systemProgram(["toy-browser"], ["toy-package"])');
  assertRefused(program, /sudo apt-get update && sudo apt-get install .*toy-package/);
  const source = asUser('tools.debianArchive("toy", "1.0", "stable", process.env.HERE)');
  assert.match(source.text, /first run: sudo apt-get update/);
  assert.doesNotMatch(program.text + source.text, /RAN/);
});

test("a missing asset is named, in a build without assertions too", () => {
  const { folder, write } = machine();
  write(
    "main.cpp",
    `#include "data/assets.hpp"
    std::span<const knn::Asset> knn::all_assets() { return {}; }
    int main() { return knn::asset("fonts/absent.ttf").empty(); }`,
  );
  const flags = ["-std=c++20", "-DNDEBUG", `-I${root}/core`];
  runIn(folder, tool("checks", "clang++"), [...flags, "main.cpp", "-o", "main"]);
  const { signal, stderr } = spawnSync(join(folder, "main"), { cwd: folder, encoding: "utf8" });
  assert.deepEqual([signal, stderr], ["SIGABRT", "This build lacks the asset fonts/absent.ttf\n"]);
});
