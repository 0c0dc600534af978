// Starts an Emscripten module from the bytes that the bundler put in the same file.
import { XzReadableStream } from "xz-decompress";
import { callsOf, type Module } from "./calls.ts";

type Options = Record<string, unknown>;
type Receive = (instance: WebAssembly.Instance, module: WebAssembly.Module) => void;

function unpack(packed: string): Promise<ArrayBuffer> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  // Uint8Array.from would call a function for each byte, and delay the first picture.
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new XzReadableStream(new Blob([bytes]).stream())).arrayBuffer();
}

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
