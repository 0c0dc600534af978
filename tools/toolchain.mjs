// Where each tool and library comes from. Whatever is asked for is installed on first use.
import { existsSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { environment } from "./conda.mjs";
import { systemProgram } from "./debian.mjs";
import { cache, findProgram, once, root, run } from "./process.mjs";
import { headerLibraries, imgui, sdl2, sourceTree, treeHash, verify } from "./sources.mjs";

export { environment };

/** @type {(name: string, program: string) => string} */
export const tool = (name, program) => join(environment(name), "bin", program);

/** @type {() => string} With scikit-learn and pandas. */
export const python = () => tool("checks", "python");

/** @type {() => string} The headless shell where there is one: it opens a page far more cheaply. */
export const chromium = () =>
  process.env.KNN_CHROMIUM ??
  systemProgram(
    ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
    ["chromium-headless-shell", "fonts-dejavu-core"],
  );

export function installNodePackages() {
  const lock = readFileSync(join(root, "package-lock.json"));
  once(join(root, "node_modules", ".installed"), lock, () =>
    run("npm", ["ci", "--ignore-scripts", "--include=dev"]),
  );
}

/**
 * Emscripten from an emsdk on PATH, or else from conda-forge, with the pinned SDL2 as its port.
 * @param {string} sdlFolder
 * @returns {{ home: string, env: NodeJS.ProcessEnv }}
 */
function emscripten(sdlFolder) {
  // Its log would repeat a warning about the local port for every file.
  /** @type {NodeJS.ProcessEnv} */
  const env = { EMCC_LOGGING: "0", ...process.env };
  const fromSdk = env.EMSDK && findProgram("emcc");
  const compiler = fromSdk || tool("compiler", "emcc");
  if (!fromSdk) {
    env.PATH = dirname(compiler) + delimiter + env.PATH;
    env.EM_BINARYEN_ROOT = environment("binaryen");
  }
  const home = dirname(realpathSync(compiler));
  env.EMCC_LOCAL_PORTS = `sdl2=${sdlFolder}`;
  // Emscripten builds from its own copy of a port, and renews that only when it is missing.
  const port = join(env.EM_CACHE ?? join(home, "cache"), "ports", "sdl2");
  const copies = existsSync(port) ? readdirSync(port).filter((name) => name.startsWith("SDL")) : [];
  if (copies.some((copy) => treeHash(sdl2, join(port, copy)) !== sdl2.hash)) {
    rmSync(port, { recursive: true });
  }
  return { home, env };
}

/** @type {(name: string) => string} The prefix of an environment, once its headers are checked. */
export function headerPrefix(name) {
  const prefix = environment(name);
  const remedy = `Delete ${prefix} and ${cache}/packages, to have them installed again.`;
  for (const pin of headerLibraries.filter((pin) => pin.environment === name)) {
    verify(pin, join(prefix, "include", pin.name), remedy);
  }
  return prefix;
}

/**
 * Configures a CMake build folder.
 * @param {string} name The folder's name under build/.
 * @param {[variable: string, path: string]} compiler
 * @param {string[]} definitions
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {{ folder: string, build: (targets: string[]) => void }}
 */
function cmakeProject(name, [variable, path], definitions, env = process.env) {
  const folder = join(root, "build", name);
  const cmake = tool("build", "cmake");
  const libraries = headerPrefix("build");
  // CMake cannot change the compiler of a folder that it has configured.
  const saved = join(folder, "CMakeCache.txt");
  const fresh = existsSync(saved) && !readFileSync(saved, "utf8").includes(path);
  const args = [
    ...(fresh ? ["--fresh"] : []),
    `-D${variable}=${path}`,
    ...["-S", root, "-B", folder, "-G", "Ninja", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"],
    `-DCMAKE_MAKE_PROGRAM=${tool("build", "ninja")}`,
    `-Dnlohmann_json_DIR=${libraries}/share/cmake/nlohmann_json`,
    `-DFastFloat_DIR=${libraries}/share/cmake/FastFloat`,
    `-DEigen3_DIR=${headerPrefix("algebra")}/share/eigen3/cmake`,
    ...definitions,
  ];
  // Every time: the list of targets follows the folders that exist.
  run(cmake, ["--log-level=WARNING", ...args], { env, stdio: ["ignore", "ignore", "inherit"] });
  const jobs = ["--parallel", String(availableParallelism())];
  return {
    folder,
    build: (targets) =>
      void run(cmake, ["--build", folder, ...jobs, "--target", ...targets], { env }),
  };
}

/**
 * The core and its tests, built for this machine under sanitizers.
 * @param {string} name
 * @param {string[]} definitions
 */
export function nativeProject(name = "native", definitions = []) {
  const compiler = tool("checks", "clang++");
  return cmakeProject(
    name,
    ["CMAKE_CXX_COMPILER", compiler],
    [`-Ddoctest_DIR=${environment("checks")}/lib/cmake/doctest`, "-DKNN_TESTS=ON", ...definitions],
  );
}

/**
 * The library's and the page's modules.
 * @param {string} name
 * @param {string[]} options
 */
export function wasmProject(name, options) {
  const sources = { imgui: sourceTree(imgui), sdl2: sourceTree(sdl2) };
  const { home, env } = emscripten(sources.sdl2);
  const toolchain = join(home, "cmake", "Modules", "Platform", "Emscripten.cmake");
  const definitions = [`-DKNN_IMGUI=${sources.imgui}`, ...options];
  const project = cmakeProject(name, ["CMAKE_TOOLCHAIN_FILE", toolchain], definitions, env);
  return { ...project, home, env, sources };
}
