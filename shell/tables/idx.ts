// Feeds IDX files to the core, which joins images with their labels.
import type { TableFile } from "#library-module";
import { type Form, firstBytes, type NamedBytes } from "./form.ts";
import { addBytes } from "./native.ts";
import type { Pace } from "./pace.ts";

/** Nothing is wrong with the files so far, but the message names one more that is needed. */
export class FileLacking extends Error {}

const piece = 1 << 19;

/** With `needsPairs`, even a lone file is not read without its partner. */
export async function addIdx(
  file: TableFile,
  parts: NamedBytes[],
  needsPairs: boolean,
  pace: Pace,
): Promise<Form> {
  const total = parts.reduce((sum, { bytes }) => sum + bytes.length, 0);
  let done = 0;
  for (const { name, bytes } of parts) {
    file.openIdx(name, bytes.subarray(0, firstBytes), bytes.length);
    for (let start = 0; start < bytes.length; start += piece) {
      addBytes(file, bytes.subarray(start, start + piece));
      await pace((done + start) / total);
    }
    done += bytes.length;
  }
  if (needsPairs && file.lack()) throw new FileLacking(file.lack());
  return { notes: [] };
}
