// The wheel, installed in a new environment that sees only conda-forge's notebook packages.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../tools/process.mjs";
import { tool } from "../../tools/toolchain.mjs";
import { runIn } from "../package/installed.mjs";
import { scratchFolder } from "../support/host.mjs";

/** Gives a folder to work in, and the environment's Python. */
export function installWheel(base = tool("notebook", "python")) {
  const folder = scratchFolder();
  runIn(folder, process.execPath, [join(root, "tools", "wheel.mjs"), "wheels"]);
  const [wheel] = readdirSync(join(folder, "wheels"));
  runIn(folder, base, ["-m", "venv", "--system-site-packages", "--without-pip", "env"]);
  const python = join(folder, "env", "bin", "python");
  runIn(folder, python, ["-m", "pip", "install", "--quiet", "--no-index", join("wheels", wheel)]);
  return { folder, python };
}
