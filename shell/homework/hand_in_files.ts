// From what a teacher has collected to rows of a gradebook, on the page and in the command.
import { type UnzipFileInfo, unzipSync } from "fflate";
import type { Book, Native } from "#page-module";
import { enclosedIn } from "../enclosure.ts";
import { tr } from "../messages.ts";
import { decode } from "../page/share/encoding.ts";
import { firstBytes } from "../tables/form.ts";
import { checkUnpackedSize } from "../tables/native.ts";
import { isCancellation, type Pace, runToEnd, within } from "../tables/pace.ts";

export interface Collected {
  /** With the folders and the archive that it is in. */
  name: string;
  size: number;
  read(): Promise<Uint8Array>;
}

export interface Unmarked {
  name: string;
  problem: string;
}

/** What an operating system leaves in folders and archives. */
const isClutter = (path: string): boolean =>
  /(^|[/\\])(__MACOSX[/\\]|\._[^/\\]*$|\.DS_Store$|Thumbs\.db$|desktop\.ini$)|[/\\]$/.test(path);

/** A platform's archive may hold students' own. */
const deepestArchive = 2;
/** fflate reads an archive's whole directory on each call, so files are taken out so many at once. */
const batchSize = 32;
const batchBytes = 1_000_000;

function unzipped(
  zip: Uint8Array,
  filter: (file: UnzipFileInfo) => boolean,
): ReturnType<typeof unzipSync> {
  try {
    return unzipSync(zip, { filter });
  } catch (cause) {
    throw new Error(tr("The file is cut short or damaged."), { cause });
  }
}

/** Nothing is unpacked until it is read, and then to no more than the size that the archive states. */
function filesInZip(native: Native, name: string, zip: Uint8Array): Collected[] {
  const listed: UnzipFileInfo[] = [];
  unzipped(zip, (file) => {
    if (!isClutter(file.name)) listed.push(file);
    return false;
  });
  const sizeOf = (file: UnzipFileInfo): number => Math.max(file.originalSize, file.size);
  checkUnpackedSize(
    native,
    listed.reduce((sum, file) => sum + sizeOf(file), 0),
  );
  let batch: Record<string, Uint8Array> = {};
  const take = (files: UnzipFileInfo[]): void => {
    const names = new Set(files.map((file) => file.name));
    batch = unzipped(zip, (file) => names.has(file.name));
  };
  return listed.map((file, place) => ({
    name: `${name}/${file.name}`,
    size: sizeOf(file),
    async read() {
      if (!Object.hasOwn(batch, file.name)) {
        const next = listed.slice(place + 1, place + batchSize);
        try {
          take([file, ...next.filter((other) => sizeOf(other) < batchBytes / batchSize)]);
        } catch {
          take([file]); // The damage may be another file's.
        }
      }
      return batch[file.name] as Uint8Array;
    },
  }));
}

async function bytesWithinLimit(native: Native, file: Collected): Promise<Uint8Array> {
  native.checkSceneFileSize(file.size);
  return file.read();
}

/** A document may also be a whole page, or a link in a text such as a platform's "online text". */
export async function documentIn(
  native: Native,
  bytes: Uint8Array,
): Promise<Uint8Array | undefined> {
  if (native.startsSceneFile(bytes.subarray(0, firstBytes))) return bytes;
  const text = new TextDecoder().decode(bytes);
  const encoded = enclosedIn(text) ?? /[#&;]packed=([\w-]+)/.exec(text)?.[1];
  if (!encoded) return undefined;
  return decode(encoded, native.maxFileBytes()).catch(() => {
    throw new Error(tr("The file is cut short or damaged."));
  });
}

export async function handInBytes(native: Native, file: Collected): Promise<Uint8Array> {
  const bytes = await documentIn(native, await bytesWithinLimit(native, file));
  if (!bytes) throw new Error(tr("It is not a hand-in."));
  return bytes;
}

/** With the files of each zip in its place. One that cannot be opened goes into `unmarked`. */
async function unpacked(
  native: Native,
  files: Collected[],
  unmarked: Unmarked[],
  pace: Pace,
  depth = 0,
): Promise<Collected[]> {
  const all: Collected[][] = [];
  for (const file of files.filter(({ name }) => !isClutter(name))) {
    if (!/\.zip$/i.test(file.name) || depth === deepestArchive) {
      all.push([file]);
      continue;
    }
    await pace(0);
    const inside = await bytesWithinLimit(native, file)
      .then((zip) => filesInZip(native, file.name, zip))
      .catch((error: Error) => void unmarked.push({ name: file.name, problem: error.message }));
    all.push(await unpacked(native, inside ?? [], unmarked, pace, depth + 1));
  }
  return all.flat();
}

export interface Marked {
  /** By the `number` of their rows. */
  files: Collected[];
  unmarked: Unmarked[];
}

/** Adds to `book` and to `marked`. A faulty file is noted, and the rest go on. */
export async function markFiles(
  native: Native,
  book: Book,
  collected: Collected[],
  marked: Marked,
  pace: Pace,
): Promise<void> {
  const files = await unpacked(native, collected, marked.unmarked, pace);
  // Platforms add notes of their own, which must not count.
  const likely = files.filter(({ name }) => /\.(json|knn)$/i.test(name));
  native.checkHandInCount(book.size() + likely.length);
  for (const [place, file] of files.entries()) {
    const paceOfFile = within(pace, place / files.length, (place + 1) / files.length);
    await paceOfFile(0);
    try {
      book.begin(file.name, await handInBytes(native, file));
      await runToEnd(book, paceOfFile);
      marked.files.push(file);
    } catch (error) {
      if (isCancellation(error)) throw error;
      marked.unmarked.push({ name: file.name, problem: (error as Error).message });
    }
  }
}
