// The strictest content security policy under which the page does everything.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unpack } from "../unpack.ts";

const hashOf = (text: string | Buffer): string =>
  `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

export async function policyFor(dist: string): Promise<string> {
  const page = readFileSync(join(dist, "index.html"), "utf8");
  const textAfter = (tag: string): string =>
    page.split(tag)[1]?.split(/<\/(?:script|style)>/)[0] ?? "";
  const script = Buffer.from(await unpack(textAfter('<script id="script" type="text/plain">')));
  return [
    "default-src 'none'",
    `script-src ${hashOf(textAfter("<script>"))} ${hashOf(script)} 'wasm-unsafe-eval'`,
    `style-src ${hashOf(textAfter("<style>"))}`,
    "img-src blob: data:",
    "worker-src blob:",
  ].join("; ");
}
