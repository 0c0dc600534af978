// Reading the plot's pixels.
import assert from "node:assert/strict";

/** Class a on the left and b on the right. */
export const corners = {
  X: [
    [1, 1],
    [9, 1],
    [1, 9],
    [9, 9],
  ],
  y: ["a", "b", "a", "b"],
};

/** The plot as it is now on the screen, without the probe that follows the pointer. */
export async function snapshot(app, { ratio = 1, keepPointer = false } = {}) {
  if (!keepPointer && !app.touch) await app.page.mouse.move(0, 0);
  await app.settled();
  const [image, box, origin, unit] = await Promise.all([
    app.image(),
    app.find("application", "Plot").boundingBox(),
    app.toClient([0, 0]),
    app.toClient([10, 10]),
  ]);
  const scale = [0, 1].map((axis) => (unit[axis] - origin[axis]) / 10);
  const pixelOf = (at) =>
    at.map((value, axis) => Math.floor((origin[axis] + value * scale[axis]) * ratio));
  const colourOf = ([x, y]) => [...image.data.subarray((y * image.width + x) * 4).subarray(0, 3)];
  return {
    box,
    colourOf,
    pixelOf,
    colourAt: (at) => colourOf(pixelOf(at)),
    /** The position at the centre of a device pixel. */
    centreOf: (pixel) =>
      pixel.map((value, axis) => ((value + 0.5) / ratio - origin[axis]) / scale[axis]),
    /** Device pixels all over the plot, `step` apart. */
    *pixels(step) {
      for (let y = Math.ceil(box.y * ratio) + 4; y < (box.y + box.height) * ratio - 4; y += step) {
        for (let x = Math.ceil(box.x * ratio) + 4; x < (box.x + box.width) * ratio - 4; x += step) {
          yield [x, y];
        }
      }
    },
  };
}

export const apart = (a, b) => Math.max(...a.map((value, i) => Math.abs(value - b[i])));

export function assertNear(actual, expected, tolerance) {
  assert.ok(
    apart(actual, expected) <= tolerance,
    `${actual} is not within ${tolerance} of ${expected}`,
  );
}

export const predict = (app, rows) =>
  app.page.evaluate((all) => window.playground.predict(all), rows);

/** The first three classes' markers and regions in the light theme, and the regression curve. */
export const markers = [
  [0, 158, 115],
  [230, 159, 0],
  [204, 121, 167],
];
export const tints = markers.map((colour) => colour.map((value) => 255 + (value - 255) * 0.2));
export const curveColour = [213, 94, 0];

/**
 * Wherever a pixel has a class's tint, `predict` at its centre gives that class. Markers, lines and
 * stripes cover the rest. `classes` are in the order of their chips.
 */
export async function assertPictureIsModel(app, classes, options) {
  const shot = await snapshot(app, options);
  const pixels = [...shot.pixels(5)];
  const predicted = await predict(app, pixels.map(shot.centreOf));
  const shown = pixels.map((pixel) =>
    tints.findIndex((tint) => apart(shot.colourOf(pixel), tint) <= 1),
  );
  const wrong = pixels.filter((_, i) => shown[i] >= 0 && classes[shown[i]] !== predicted[i]);
  assert.deepEqual(wrong, []);
  assert.ok(
    shown.filter((tint) => tint >= 0).length > 0.8 * pixels.length,
    "most of the plot is tinted",
  );
  return predicted;
}

/** The name of the tool in effect, whether the tools are buttons or a menu. Null if they are hidden. */
export async function currentTool(app) {
  const tools = app
    .find("radiogroup", "Tool")
    .getByRole("radio", { checked: true })
    .or(app.page.getByRole("button", { name: /^Tool: / }));
  if ((await tools.count()) === 0) return null;
  return (await tools.getAttribute("aria-label")).replace("Tool: ", "");
}

/** Does nothing if that tool is in effect, or the tools are hidden. */
export async function pickTool(app, name) {
  const current = await currentTool(app);
  if (current === null || current === name) return;
  if ((await app.find("radio", name).count()) > 0) return app.click("radio", name);
  await app.click("button", `Tool: ${current}`);
  await app.click("menuitem", name);
}
