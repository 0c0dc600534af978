// Starts a built WebAssembly module in Node, so that the build can ask it things.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { compileFunction } from "node:vm";

/** @param {string} folder Where it was built. @param {string} name @param {object} [options] */
export function startModule(folder, name, options) {
  const stem = join(folder, `knn_${name}`);
  const glue = readFileSync(`${stem}.js`, "utf8");
  // The page's glue names these two as it loads, and needs neither until the canvas opens.
  const create = compileFunction(`${glue}\nreturn Module;`, ["document", "window"])();
  const compiled = new WebAssembly.Module(readFileSync(`${stem}.wasm`));
  return create({
    ...options,
    /** @type {(imports: WebAssembly.Imports, receive: Function) => void} */
    instantiateWasm: (imports, receive) =>
      receive(new WebAssembly.Instance(compiled, imports), compiled),
  });
}
