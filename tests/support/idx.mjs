// Small IDX files, the format of MNIST.

const types = { Uint8: 8, Int8: 9, Int16: 11, Int32: 12, Float32: 13, Float64: 14 };

/** `valueAt` is given each position in the array, counted through all its `sizes`. */
export function idxFile(sizes, valueAt, type = "Uint8") {
  const count = sizes.reduce((product, size) => product * size);
  const width = globalThis[`${type}Array`].BYTES_PER_ELEMENT;
  const start = 4 + 4 * sizes.length;
  const view = new DataView(new ArrayBuffer(start + count * width));
  view.setUint32(0, types[type] * 256 + sizes.length);
  for (const [at, size] of sizes.entries()) view.setUint32(4 + 4 * at, size);
  for (let at = 0; at < count; at++) view[`set${type}`](start + at * width, valueAt(at));
  return Buffer.from(view.buffer);
}

/** Pictures 6 high and 8 wide. Those of class c have a bar in line 2c, whose grey varies. */
export function barPictures(count, seed = 0) {
  const labelOf = (row) => (row + seed) % 3;
  const pixel = (at) => {
    const [row, line, across] = [Math.floor(at / 48), Math.floor(at / 8) % 6, at % 8];
    return line === 2 * labelOf(row) ? 150 + ((row * (across + 3) + seed) % (99 + across)) : 0;
  };
  return {
    images: idxFile([count, 6, 8], pixel),
    labels: idxFile([count], labelOf),
    pixel,
    labelOf,
  };
}
