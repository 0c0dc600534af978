// The XML parts of a zipped workbook: fflate unpacks them within the limit, and saxen parses them.

import { Inflate, Unzip, UnzipPassThrough } from "fflate";
import { Parser } from "saxen";
import { checkUnpackedSize, deflatedPiece, type TableNative } from "../native.ts";
import type { Pace } from "../pace.ts";
import { damagedWorkbook } from "./sheet.ts";

/** Gives an attribute of the tag that is being opened. */
export type Attribute = (name: string) => string | undefined;

/** Names of tags and attributes come without their prefixes. */
export interface XmlReader {
  open(tag: string, attribute: Attribute): void;
  close?(tag: string): void;
  text?(text: string): void;
}

const local = (name: string): string => name.slice(name.indexOf(":") + 1);

/** saxen's own decoder cuts a letter's number to 16 bits, which spoils emoji. */
function unescaped(text: string, decode: (text: string) => string): string {
  const letter = (entity: string, digits?: string): string =>
    digits ? String.fromCodePoint(Number(`0${digits}`)) : decode(entity);
  return text.includes("&") ? text.replace(/&(?:#(\w+)|\w+);/g, letter) : text;
}

function parserFor(reader: XmlReader): Parser {
  const parser = new Parser();
  parser.on("openTag", (tag, attributes, decode) =>
    reader.open(local(tag), (name) => {
      const all = attributes();
      for (const key in all) if (local(key) === name) return unescaped(all[key] ?? "", decode);
      return undefined;
    }),
  );
  parser.on("closeTag", (tag) => reader.close?.(local(tag)));
  parser.on("text", (text, decode) => reader.text?.(unescaped(text, decode)));
  parser.on("cdata", (text) => reader.text?.(text));
  return parser;
}

/** Hands deflated data on as it is, so that a part is unpacked only when it is wanted. */
class StillDeflated extends UnzipPassThrough {
  static override compression = 8;
}

interface Part {
  deflated: boolean;
  pieces: Uint8Array[];
  size: number;
  /** Unpacked, if the archive says. */
  statedSize?: number | undefined;
}

export class Archive {
  readonly #parts = new Map<string, Part>();
  #packedSize = 0;
  #packedDone = 0;
  /** The bytes that really came out: an archive's own figures can be wrong. */
  #unpacked = 0;

  private constructor(
    readonly native: TableNative,
    private readonly pace: Pace,
  ) {}

  static async open(native: TableNative, bytes: Uint8Array, pace: Pace): Promise<Archive> {
    const archive = new Archive(native, pace);
    const zip = new Unzip((entry) => {
      const part: Part = { deflated: entry.compression === 8, pieces: [], size: 0 };
      part.statedSize = entry.originalSize;
      archive.#parts.set(entry.name.replaceAll("\\", "/").toLowerCase(), part);
      entry.ondata = (error, piece) => {
        if (error) throw error;
        part.pieces.push(piece);
        part.size += piece.length;
      };
      entry.start();
    });
    zip.register(StillDeflated);
    archive.#packedSize = bytes.length;
    const piece = 1 << 16;
    for (let start = 0; start < bytes.length; start += piece) {
      orDamaged(() =>
        zip.push(bytes.subarray(start, start + piece), start + piece >= bytes.length),
      );
      await pace(0);
    }
    return archive;
  }

  /** Its size while packed, or 0 if there is no such part. */
  sizeOf(path: string): number {
    return this.#parts.get(path.toLowerCase())?.size ?? 0;
  }

  async read(path: string, reader: XmlReader): Promise<void> {
    const part = this.#parts.get(path.toLowerCase());
    if (!part) throw damagedWorkbook();
    // Finding out by unpacking would take many seconds.
    checkUnpackedSize(this.native, this.#unpacked + (part.statedSize ?? 0));
    const parser = parserFor(reader);
    const decoder = new TextDecoder();
    const fresh: Uint8Array[] = [];
    const inflate = new Inflate((xml) => fresh.push(xml));
    for (const piece of part.pieces) {
      for (let start = 0; start < piece.length; start += deflatedPiece) {
        const packed = piece.subarray(start, start + deflatedPiece);
        orDamaged(() => (part.deflated ? inflate.push(packed) : fresh.push(packed)));
        this.#packedDone += packed.length;
        for (const xml of fresh.splice(0)) {
          this.#unpacked += xml.length;
          checkUnpackedSize(this.native, this.#unpacked);
          orDamaged(() => parser.write(decoder.decode(xml, { stream: true })));
        }
        await this.pace(Math.min(1, this.#packedDone / this.#packedSize));
      }
    }
    orDamaged(() => {
      if (part.deflated) inflate.push(new Uint8Array(), true);
      for (const xml of fresh) parser.write(decoder.decode(xml, { stream: true }));
      parser.end();
    });
  }
}

function orDamaged(work: () => unknown): void {
  try {
    work();
  } catch (cause) {
    throw damagedWorkbook(cause);
  }
}
