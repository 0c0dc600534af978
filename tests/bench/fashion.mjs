// Fashion-MNIST (Zalando, MIT licence), from Debian's package. The project ships none of it.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

export const folder = process.env.KNN_FASHION_MNIST ?? "/usr/share/datasets/fashion-mnist";

/** If the four files are missing, says how to get them. */
export function hasFashion() {
  if (existsSync(folder)) return true;
  console.log(`\nThere is no ${folder}. Install dataset-fashion-mnist, or set KNN_FASHION_MNIST.`);
  return false;
}

/** Both sets as the library takes them, if they are there. */
export function fashionImages() {
  if (!hasFashion()) return;
  const read = (name, header) => gunzipSync(readFileSync(join(folder, name))).subarray(header);
  const set = (name) => ({
    X: { values: read(`${name}-images-idx3-ubyte.gz`, 16), columns: 784 },
    y: read(`${name}-labels-idx1-ubyte.gz`, 8),
  });
  return { train: set("train"), test: set("t10k") };
}
