// Writes build/types/NAME.d.ts, the TypeScript types of a module's calls, by asking the module.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startModule } from "./headless.mjs";
import { root } from "./process.mjs";

/** @type {(folder: string, name: string) => Promise<void>} `folder` is where it was built. */
export async function writeDeclarations(folder, name) {
  const module = await startModule(folder, name);
  const start = "export function instantiate(options: object): Promise<Native>;\n";
  mkdirSync(join(root, "build", "types"), { recursive: true });
  writeFileSync(join(root, "build", "types", `${name}.d.ts`), start + module.declarations());
  if (name !== "library") return;
  // The keys of the table of settings, which the library's public types import.
  /** @type {[string, string[]][]} */
  const options = module.optionChoices();
  const lines = options.map(([key, choices]) => `  ${key}: "${choices.join('" | "')}";\n`);
  const text = `export interface Choices {\n${lines.join("")}}\n`;
  writeFileSync(join(root, "build", "types", "choices.d.ts"), text);
}
