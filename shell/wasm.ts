// Starts an Emscripten module from the bytes that the bundler put in the same file.
import { callsOf, type Module } from "./calls.ts";
import { unpack } from "./unpack.ts";

type Options = Record<string, unknown>;
type Receive = (instance: WebAssembly.Instance, module: WebAssembly.Module) => void;

/** `packed` is the wasm as xz, in base64. Each call of the result makes a fresh instance. */
export function instantiator(
  create: (options: Options) => Promise<Module>,
  packed: string,
): (options?: Options) => Promise<unknown> {
  let compiled: Promise<WebAssembly.Module> | undefined;
  return async (options = {}) => {
    compiled ??= unpack(packed).then((bytes) => WebAssembly.compile(bytes));
    const module = await compiled;
    return new Promise((resolve, reject) => {
      const instantiateWasm = (imports: WebAssembly.Imports, receive: Receive): void => {
        WebAssembly.instantiate(module, imports).then((made) => receive(made, module), reject);
      };
      create({ ...options, instantiateWasm })
        .then(callsOf)
        .then(resolve, reject);
    });
  };
}
