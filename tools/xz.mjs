import { execFileSync } from "node:child_process";

/**
 * Bytes are compressed before they become base64, through which a server's gzip cannot see. xz
 * leaves the page a fifth smaller than gzip does. Node has no encoder; Emscripten's Python has.
 * @param {Uint8Array} input
 * @param {NodeJS.ProcessEnv} env With a Python on its PATH.
 * @returns {string} In base64, for shell/unpack.ts.
 */
export function packed(input, env) {
  const script = `import lzma, sys
sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read(), check=lzma.CHECK_CRC32, filters=[
  dict(id=lzma.FILTER_LZMA2, preset=6, dict_size=1 << 22, lc=4, pb=0)]))`;
  const options = { env, input, maxBuffer: 2 ** 26 };
  return execFileSync("python3", ["-c", script], options).toString("base64");
}
