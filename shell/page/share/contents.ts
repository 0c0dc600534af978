// Saved scenes on their way into the core. A big one goes in pieces, with turns for the page between.
import type { Contents, Native } from "#page-module";
import { bytesOf } from "./encoding.ts";

const piece = 1 << 20;

/** The caller deletes what this gives. */
export async function contentsOf(native: Native, files: [id: string, Blob][]): Promise<Contents> {
  const contents = native.newContents();
  try {
    for (const [id, blob] of files) {
      for (let start = 0; start === 0 || start < blob.size; start += piece) {
        contents.add(id, await bytesOf(blob.slice(start, start + piece)));
      }
    }
    return contents;
  } catch (error) {
    contents.delete();
    throw error;
  }
}
