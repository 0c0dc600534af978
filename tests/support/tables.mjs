// Files for the importer's tests.
import { strToU8, zipSync } from "fflate";
import writeWorkbook from "write-excel-file/node";
import { seededNumbers } from "./rows.mjs";

/** `sheets` maps each sheet's name to its rows. */
export function workbook(sheets) {
  const cell = (value) => (value instanceof Date ? { value, format: "yyyy-mm-dd" } : value);
  const all = Object.entries(sheets).map(([sheet, rows]) => ({
    sheet,
    data: rows.map((row) => row.map(cell)),
  }));
  return writeWorkbook(all).toBuffer();
}

/** An .xlsx file whose sheets, by name, are this XML. */
export function workbookOfXml(sheets) {
  const links = (type, targets) =>
    `<Relationships>${targets.map((target, at) => `<Relationship Id="r${at}" Type="x/${type}" Target="${target}"/>`).join("")}</Relationships>`;
  const names = Object.keys(sheets);
  const list = names.map((name, at) => `<sheet name="${name}" r:id="r${at}"/>`).join("");
  return archive({
    "_rels/.rels": links("officeDocument", ["xl/workbook.xml"]),
    "xl/workbook.xml": `<workbook><sheets>${list}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": links(
      "worksheet",
      names.map((name) => `${name}.xml`),
    ),
    ...Object.fromEntries(
      names.map((name) => [`xl/${name}.xml`, `<worksheet>${sheets[name]}</worksheet>`]),
    ),
  });
}

/** A zip file of texts, by path. */
export const archive = (texts) =>
  zipSync(Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, strToU8(text)])));

/** Tab-separated, with three columns that give one another away. */
export function fruitFile() {
  const next = seededNumbers(4);
  const kinds = [
    ["apple", 7.6, 7.2],
    ["mandarin", 5.9, 4.4],
    ["orange", 7.5, 7.9],
    ["lemon", 6.4, 8.8],
  ];
  const rows = Array.from({ length: 48 }, (_, row) => {
    const kind = Math.floor(row / 12);
    const [name, ...sizes] = kinds[kind];
    const [width, height] = sizes.map((size) => size + next() - 0.5);
    const mass = 0.4 * width * width * height + 20 * next();
    const measures = [mass.toFixed(0), width.toFixed(2), height.toFixed(2), next().toFixed(2)];
    return [kind + 1, name, `${name}_${row % 2}`, ...measures];
  });
  const names = ["fruit_label", "fruit_name", "fruit_subtype", "mass", "width", "height", "shine"];
  return [names, ...rows].map((row) => `${row.join("\t")}\n`).join("");
}

/** Rows of `columns - 1` measurements and a class, under a header. */
export function measurementRows(count, columns = 8) {
  const next = seededNumbers(1);
  const names = Array.from({ length: columns - 1 }, (_, at) => `x${at + 1}`);
  const rows = Array.from({ length: count }, (_, row) => [
    ...names.map(() => Math.round((next() * 8 + (row % 3)) * 1e4) / 1e4),
    ["apple", "lemon", "plum"][row % 3],
  ]);
  return [[...names, "kind"], ...rows];
}

export const csvText = (rows) => rows.map((row) => `${row.join(",")}\n`).join("");

/** Presses "Choose a file" in the open dialog, and answers the picker. */
export async function chooseFile(app, name, content) {
  const [chooser] = await Promise.all([
    app.page.waitForEvent("filechooser"),
    app.click("button", /^(Choose a|Another) file$/),
  ]);
  await chooser.setFiles({ name, mimeType: "", buffer: Buffer.from(content) });
  await app.settled();
}

export const dialogText = (app) => app.page.locator("dialog[open]").innerText();
