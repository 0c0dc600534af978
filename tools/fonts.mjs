// The page's typeface. Dear ImGui reads TrueType, and the package holds only web fonts.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import { root } from "./process.mjs";

export const fontPackage = join(root, "node_modules", "@fontsource", "inter");

/** @type {(first: number, last: number) => string} */
const span = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));

/** Any other character is drawn by the browser. */
const characters = `${span(0x20, 0x7e)}${span(0xa0, 0xff)}Œœ–—‘’‚“”„•…‹›€−↑↓`;

const options = /** @type {const} */ ({ targetFormat: "sfnt", keepFeatures: ["kern"] });

/** @param {string} folder Receives regular.ttf and bold.ttf. */
export async function writeFonts(folder) {
  mkdirSync(folder, { recursive: true });
  for (const [name, weight] of Object.entries({ regular: 400, bold: 600 })) {
    const file = join(folder, `${name}.ttf`);
    const source = readFileSync(join(fontPackage, "files", `inter-latin-${weight}-normal.woff`));
    const font = await subsetFont(source, characters, options);
    // An unchanged file must keep its date, or every build would link again.
    if (!existsSync(file) || !readFileSync(file).equals(font)) writeFileSync(file, font);
  }
}
