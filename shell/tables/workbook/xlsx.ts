// The cells of an .xlsx workbook (ECMA-376, SpreadsheetML).

import { isDateFormat, serialToDate } from "hucre";
import { numberText, plainText } from "../native.ts";
import { isCancellation } from "../pace.ts";
import type { Archive, Attribute, XmlReader } from "./archive.ts";
import { dateText, durationText, flagText, secondsInDay, timeText } from "./cells.ts";
import { damagedWorkbook, Sheet } from "./sheet.ts";

type NumberKind = "number" | "date" | "duration";

/** What every sheet refers to. */
interface Shared {
  strings: string[];
  /** By the number of the style. */
  kinds: NumberKind[];
  countsFrom1904: boolean;
}

interface Relation {
  type: string;
  path: string;
}

const isTrue = (flag: string | undefined): boolean => flag === "1" || flag === "true";

/** The parts that the one at `path` refers to, by id. */
async function relationsOf(archive: Archive, path: string): Promise<Map<string, Relation>> {
  const folder = path.slice(0, path.lastIndexOf("/") + 1);
  const relations = new Map<string, Relation>();
  await archive.read(`${folder}_rels/${path.slice(folder.length)}.rels`, {
    open(tag, attribute) {
      if (tag !== "Relationship" || attribute("TargetMode") === "External") return;
      const { pathname } = new URL(attribute("Target") ?? "", `file:///${folder}`);
      const type = attribute("Type")?.split("/").at(-1) ?? "";
      relations.set(attribute("Id") ?? "", { type, path: decodeURI(pathname.slice(1)) });
    },
  });
  return relations;
}

const pathOf = (relations: Map<string, Relation>, wanted: string): string | undefined =>
  [...relations.values()].find(({ type }) => type === wanted)?.path;

/** Gathers a value or the runs of a string, without the guide to its pronunciation. */
class Texts {
  #text = "";
  #inText = false;
  #inGuide = false;

  cross(tag: string, opens: boolean): void {
    if (tag === "t" || tag === "v") this.#inText = opens;
    else if (tag === "rPh") this.#inGuide = opens;
  }

  add(text: string): void {
    if (this.#inText && !this.#inGuide) this.#text += text;
  }

  take(): string {
    const text = this.#text;
    this.#text = "";
    return text;
  }
}

/** Excel writes a carriage return as "_x000D_". */
const stringText = (text: string): string =>
  plainText(
    text.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number(`0x${code}`))),
  ).replaceAll("\r\n", "\n");

function stringsReader(strings: string[]): XmlReader {
  const texts = new Texts();
  return {
    open: (tag) => texts.cross(tag, true),
    text: (text) => texts.add(text),
    close(tag) {
      texts.cross(tag, false);
      if (tag === "si") strings.push(stringText(texts.take()));
    },
  };
}

/** `format` is a format's code, or the number of a built-in one. Minutes alone are a duration. */
function kindOf(format: string): NumberKind {
  if (/^4[567]$|^mm?:ss|\[(h+|m+|s+)\]/i.test(format)) return "duration";
  return isDateFormat(format) ? "date" : "number";
}

function stylesReader(kinds: NumberKind[]): XmlReader {
  const codes = new Map<string | undefined, string | undefined>();
  let section = "";
  return {
    open(tag, attribute) {
      if (tag === "numFmts" || tag === "cellXfs") section = tag;
      const id = attribute("numFmtId");
      if (tag === "numFmt" && section === "numFmts") codes.set(id, attribute("formatCode"));
      if (tag === "xf" && section === "cellXfs") kinds.push(kindOf(codes.get(id) ?? id ?? ""));
    },
    close(tag) {
      if (tag === section) section = "";
    },
  };
}

/** "C2" is row 1 and column 2. */
function placeOf(address: string): [row: number, column: number] {
  let column = 0;
  let at = 0;
  for (; address.charCodeAt(at) >= 65; at++) column = 26 * column + (address.charCodeAt(at) & 31);
  return [Number(address.slice(at)) - 1, column - 1];
}

class SheetReader implements XmlReader {
  readonly #texts = new Texts();
  #row = -1;
  #column = -1;
  #type: string | undefined;
  #kind: NumberKind | undefined;
  #hasFormula = false;

  constructor(
    private readonly sheet: Sheet,
    private readonly shared: Shared,
  ) {}

  open(tag: string, attribute: Attribute): void {
    if (tag === "c") {
      // A cell or a row with no address follows the one before.
      const address = attribute("r");
      this.#column = address ? placeOf(address)[1] : this.#column + 1;
      this.#type = attribute("t");
      this.#kind = this.shared.kinds[Number(attribute("s") ?? 0)];
      this.#hasFormula = false;
      this.#texts.take();
    } else if (tag === "row") {
      this.#row = Number(attribute("r") ?? this.#row + 2) - 1;
      this.#column = -1;
    } else if (tag === "f") {
      this.#hasFormula = true;
    } else if (tag === "mergeCell") {
      const [first, last] = (attribute("ref") ?? "").split(":").map(placeOf);
      if (first && last) this.sheet.merge(...first, last[0] - first[0] + 1);
    } else {
      this.#texts.cross(tag, true);
    }
  }

  text(text: string): void {
    this.#texts.add(text);
  }

  close(tag: string): void {
    this.#texts.cross(tag, false);
    if (tag !== "c") return;
    const value = this.#texts.take();
    if (value !== "") this.sheet.put(this.#cellText(value), this.#row, this.#column);
    // A formula that gives text may well give none.
    else if (this.#hasFormula && this.#type !== "str") this.sheet.unsavedFormulas++;
  }

  #cellText(value: string): string {
    if (this.#type === "s") return this.shared.strings[Number(value)] ?? "";
    if (this.#type === "b") return flagText(isTrue(value));
    if (this.#type === "e") return "#N/A";
    if (this.#type === "d") return value.replace(/(T00:00:00)?(\.0+)?Z?$/, "");
    const number = Number(value);
    if ((this.#type ?? "n") !== "n" || !Number.isFinite(number)) return stringText(value);
    if (this.#kind === "duration") {
      this.sheet.hasDurations = true;
      return durationText(number * secondsInDay);
    }
    if (this.#kind !== "date") return numberText(number);
    return number >= 0 && number < 1
      ? timeText(number * secondsInDay)
      : dateText(serialToDate(number, this.shared.countsFrom1904));
  }
}

export async function xlsxSheets(archive: Archive, chosen: string | undefined): Promise<Sheet[]> {
  const book = pathOf(await relationsOf(archive, ""), "officeDocument");
  if (!book) throw damagedWorkbook();
  const relations = await relationsOf(archive, book);
  const shared: Shared = { strings: [], kinds: [], countsFrom1904: false };
  const parts: { sheet: Sheet; path: string }[] = [];
  await archive.read(book, {
    open(tag, attribute) {
      if (tag === "workbookPr") shared.countsFrom1904 ||= isTrue(attribute("date1904"));
      const relation = tag === "sheet" ? relations.get(attribute("id") ?? "") : undefined;
      if (relation?.type !== "worksheet") return;
      const hidden = (attribute("state") ?? "visible") !== "visible";
      parts.push({
        sheet: new Sheet(archive.native, attribute("name") ?? "", hidden),
        ...relation,
      });
    },
  });
  if (parts.length === 0) throw damagedWorkbook();
  const strings = pathOf(relations, "sharedStrings");
  if (strings && archive.sizeOf(strings))
    await archive.read(strings, stringsReader(shared.strings));
  const styles = pathOf(relations, "styles");
  if (styles && archive.sizeOf(styles)) await archive.read(styles, stylesReader(shared.kinds));

  // Small sheets go first, so that one which uses up the limit takes no others with it.
  const turn = ({ sheet, path }: (typeof parts)[0]): number =>
    sheet.name === chosen ? -1 : archive.sizeOf(path);
  for (const { sheet, path } of [...parts].sort((a, b) => turn(a) - turn(b))) {
    await archive.read(path, new SheetReader(sheet, shared)).catch((error: Error) => {
      if (isCancellation(error)) throw error;
      sheet.refusal ??= error;
    });
  }
  return parts.map(({ sheet }) => sheet);
}
