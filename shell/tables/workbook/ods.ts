// The cells of an .ods workbook (OpenDocument).

import { numberText, plainText } from "../native.ts";
import type { Archive, Attribute, XmlReader } from "./archive.ts";
import { durationText, flagText, secondsInDay, timeText } from "./cells.ts";
import { Sheet } from "./sheet.ts";

/** Which styles hide a sheet, and which make a time a duration. */
class Styles implements XmlReader {
  readonly hiding = new Set<string | undefined>();
  readonly #formats = new Map<string | undefined, string | undefined>();
  /** Formats that show hours and start again after 24 of them. */
  readonly #clocks = new Set<string | undefined>();
  #name: string | undefined;
  #wraps = false;

  open(tag: string, attribute: Attribute): void {
    if (tag === "style" || tag === "time-style" || tag === "date-style") {
      this.#name = attribute("name");
      this.#wraps = attribute("truncate-on-overflow") !== "false";
      const inherited = this.#formats.get(attribute("parent-style-name"));
      if (tag === "style") this.#formats.set(this.#name, attribute("data-style-name") ?? inherited);
    } else if (tag === "hours" && this.#wraps) {
      this.#clocks.add(this.#name);
    } else if (tag === "table-properties" && attribute("display") === "false") {
      this.hiding.add(this.#name);
    }
  }

  showsDuration(style: string | undefined): boolean {
    const format = this.#formats.get(style);
    return format !== undefined && !this.#clocks.has(format);
  }
}

/** From an ISO 8601 duration such as "PT09H05M00S". */
function secondsOf(time: string): number {
  const units: Record<string, number> = { D: secondsInDay, H: 3600, M: 60, S: 1 };
  let seconds = 0;
  for (const [, amount, unit = ""] of time.matchAll(/([\d.]{1,20})([DHMS])/g)) {
    seconds += Number(amount) * (units[unit] ?? 0);
  }
  return time.startsWith("-") ? -seconds : seconds;
}

const countOf = (text: string | undefined): number => Math.max(1, Math.floor(Number(text)) || 1);

class ContentReader implements XmlReader {
  readonly sheets: Sheet[] = [];
  #columnStyles: { end: number; style: string | undefined }[] = [];
  #row = 0;
  #rows = 1;
  #column = 0;
  #columns = 1;
  /** What the open cell's attributes say. Failing that, its paragraphs do. */
  #value: string | undefined;
  #paragraphs: string[] = [];
  #hasFormula = false;
  #inParagraph = false;
  /** How deep within a comment or a drawing, whose text is not the cell's. */
  #aside = 0;

  constructor(
    private readonly archive: Archive,
    private readonly styles: Styles,
  ) {}

  open(tag: string, attribute: Attribute): void {
    const sheet = this.sheets.at(-1);
    if (this.#aside > 0 || /^(annotation|frame|custom-shape|shapes|dde-links)$/.test(tag)) {
      this.#aside++;
    } else if (tag === "table") {
      const hidden = this.styles.hiding.has(attribute("style-name"));
      this.sheets.push(new Sheet(this.archive.native, attribute("name") ?? "", hidden));
      this.#row = 0;
      this.#columnStyles = [];
    } else if (!sheet) {
      this.styles.open(tag, attribute);
    } else if (tag === "table-cell" || tag === "covered-table-cell") {
      this.#columns = countOf(attribute("number-columns-repeated"));
      this.#value = tag === "table-cell" ? this.#valueOf(sheet, attribute) : "";
      this.#hasFormula = attribute("formula") !== undefined;
      this.#paragraphs = [];
      sheet.merge(this.#row, this.#column, countOf(attribute("number-rows-spanned")));
    } else if (tag === "p") {
      this.#inParagraph = true;
      this.#paragraphs.push("");
    } else if (tag === "s" || tag === "tab" || tag === "line-break") {
      const spaces = " ".repeat(Math.min(countOf(attribute("c")), 100));
      this.text(tag === "s" ? spaces : tag === "tab" ? "\t" : "\n");
    } else if (tag === "table-row") {
      this.#rows = countOf(attribute("number-rows-repeated"));
      this.#column = 0;
    } else if (tag === "table-column") {
      const start = this.#columnStyles.at(-1)?.end ?? 0;
      const end = start + countOf(attribute("number-columns-repeated"));
      this.#columnStyles.push({ end, style: attribute("default-cell-style-name") });
    }
  }

  text(text: string): void {
    if (this.#inParagraph && this.#aside === 0)
      this.#paragraphs.push(this.#paragraphs.pop() + text);
  }

  close(tag: string): void {
    const sheet = this.sheets.at(-1);
    if (this.#aside > 0) this.#aside--;
    else if (tag === "p") this.#inParagraph = false;
    else if (tag === "table-row") this.#row += this.#rows;
    else if (sheet && (tag === "table-cell" || tag === "covered-table-cell")) {
      const unsaved = this.#value === undefined && this.#paragraphs.length === 0;
      if (unsaved && this.#hasFormula) sheet.unsavedFormulas++;
      const text = this.#value ?? plainText(this.#paragraphs.join("\n"));
      sheet.put(text, this.#row, this.#column, this.#rows, this.#columns);
      this.#column += this.#columns;
    }
  }

  #valueOf(sheet: Sheet, attribute: Attribute): string | undefined {
    const type = attribute("value-type");
    if (type === "boolean") return flagText(attribute("boolean-value") === "true");
    if (type === "date") return attribute("date-value")?.replace(/T00:00:00$/, "");
    if (type === "time") {
      const seconds = secondsOf(attribute("time-value") ?? "");
      const style =
        attribute("style-name") ?? this.#columnStyles.find(({ end }) => end > this.#column)?.style;
      const onClock = seconds >= 0 && seconds < secondsInDay && !this.styles.showsDuration(style);
      sheet.hasDurations ||= !onClock;
      return onClock ? timeText(seconds) : durationText(seconds);
    }
    const value = type === "string" ? undefined : attribute("value");
    return value === undefined ? undefined : numberText(Number(value));
  }
}

export async function odsSheets(archive: Archive): Promise<Sheet[]> {
  const styles = new Styles();
  if (archive.sizeOf("styles.xml")) await archive.read("styles.xml", styles);
  const content = new ContentReader(archive, styles);
  await archive.read("content.xml", content);
  return content.sheets;
}
