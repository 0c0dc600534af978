// The commands `scorm` and `mark`. They run the page's own module, whose canvas is never opened, so
// a sample and a mark are the same here as in the browser.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { instantiate, type Native, type Snapshot } from "#page-module";
import { type Collected, documentIn, type Marked, markFiles } from "../homework/hand_in_files.ts";
import { scormPackage } from "../homework/scorm_package.ts";

/** `lesson` is a file, or else the key of a built-in lesson. */
async function readLesson<T>(
  native: Native,
  lesson: string,
  use: (read: Snapshot) => T,
): Promise<T> {
  try {
    if (/^[a-z-]+$/.test(lesson) && !statSync(lesson, { throwIfNoEntry: false })?.isFile()) {
      return use(native.snapshotOfLesson(lesson));
    }
    if (!existsSync(lesson)) throw new Error("There is no such file.");
    native.checkSceneFileSize(statSync(lesson).size);
    const bytes = readFileSync(lesson);
    return use(native.snapshotOfLessonFile((await documentIn(native, bytes)) ?? bytes));
  } catch (cause) {
    throw new Error(`${lesson}: ${(cause as Error).message}`, { cause });
  }
}

export async function writeScorm(dist: string, lesson: string, out: string): Promise<string> {
  // With the two the wrong way round, the teacher's only copy would be written over.
  if (!/\.zip$/i.test(out)) throw new Error(`The package's name must end in .zip, not "${out}".`);
  const copy = await readLesson(await instantiate({}), lesson, (read) => read.forStudents());
  writeFileSync(out, await scormPackage(readFileSync(join(dist, "index.html"), "utf8"), copy));
  return `Wrote ${out}`;
}

/** Links to folders inside a folder are not followed, since they may lead in a circle. */
function filesAt(path: string, isGiven = true): Collected[] {
  const found = statSync(path, { throwIfNoEntry: false });
  if (isGiven && found?.isDirectory()) {
    return readdirSync(path, { withFileTypes: true }).flatMap((entry) =>
      filesAt(join(path, entry.name), entry.isDirectory()),
    );
  }
  const read = async (): Promise<Uint8Array> => {
    if (!found?.isFile()) throw new Error("There is no such file.");
    return readFile(path);
  };
  return [{ name: path, size: found?.size ?? 0, read }];
}

/** A file's name and a lesson's title are a student's to choose, and must not steer the terminal. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, "?");

/** Gives the CSV. The files that could not be marked are named on the standard error. */
export async function mark(lesson: string, paths: string[]): Promise<string> {
  const native = await instantiate({});
  const book = await readLesson(native, lesson, native.openBook);
  const marked: Marked = { files: [], unmarked: [] };
  const collected = paths.flatMap((path) => filesAt(path));
  await markFiles(native, book, collected, marked, (share) => {
    if (process.stderr.isTTY) process.stderr.write(`${Math.floor(100 * share)}%\r`);
  });
  for (const { name, problem } of marked.unmarked) console.error(printable(`${name}: ${problem}`));
  if (book.size() === 0) throw new Error("There is no hand-in to mark.");
  return Buffer.from(book.csv()).toString().replace(/\n$/, "");
}
