import assert from "node:assert/strict";
import { before, test } from "node:test";
import { openPage } from "../support/page.mjs";
import {
  apart,
  assertNear,
  assertPictureIsModel,
  corners,
  markers,
  predict,
  snapshot,
  tints,
} from "../support/plot.mjs";

let app;
before(async () => {
  app = await openPage({ width: 1140, height: 640 });
});

const rows = async () => (await app.state()).data;
const said = (text) => app.page.getByText(text).count();

test("on Iris, the picture is the model after each click, drag and setting", async () => {
  await app.setState({ dataset: "iris" });
  const species = [...new Set((await rows()).y)];
  const pictures = [await assertPictureIsModel(app, species)];
  const changes = async (options) => {
    const picture = await assertPictureIsModel(app, species, options);
    assert.notDeepEqual(picture, pictures.at(-1));
    pictures.push(picture);
  };

  await app.type("Neighbours (k)", 1);
  await changes();
  await app.click("radio", species[2]);
  await app.clickAt([2, 1.8]);
  assertNear((await rows()).X[150], [2, 1.8], 0.02);
  assert.equal((await rows()).y[150], species[2]);
  await changes();
  assertNear((await snapshot(app)).colourAt([2, 1.8]), markers[2], 2);

  await app.drag([2, 1.8], [5, 0.4], { release: false });
  await changes({ keepPointer: true });
  await app.page.mouse.up();
  await app.settled();
  assertNear((await rows()).X[150], [5, 0.4], 0.03);
  assert.equal((await rows()).X.length, 151);

  await app.slide("Neighbours (k)", 0.8);
  await changes();
  await app.choose("Metric", "Manhattan");
  await changes();
  await app.choose("Weighting", "By distance");
  await changes();
  const { k, metric, weights } = await app.state();
  assert.deepEqual([k > 20, metric, weights], [true, "manhattan", "distance"]);
});

test("spray, relabel and erase are one undo step each", async () => {
  await app.setState({ dataset: "blobs", k: 1, metric: "euclidean", weights: "uniform" });
  await app.setState({ data: corners });
  await app.click("radio", "a");
  await app.click("radio", "Spray");
  await app.drag([3, 5], [7, 5]);
  const sprayed = await rows();
  assert.ok(sprayed.X.length > 20);
  assert.ok(sprayed.X.slice(4).every(([, y]) => Math.abs(y - 5) < 1));

  await app.click("radio", "Relabel");
  await app.drag([9, 0.8], [9, 9.2]);
  assert.deepEqual(new Set((await rows()).y), new Set(["a"]));
  await app.click("radio", "Erase");
  await app.drag([1, 0.8], [1, 9.2]);
  assert.equal((await rows()).X.length, sprayed.X.length - 2);

  await app.click("button", "Undo");
  await app.click("button", "Undo");
  assert.deepEqual(await rows(), sprayed);
  await app.click("button", "Undo");
  assert.deepEqual(await rows(), corners);
  await app.click("radio", "Add");
});

test("classes are added, renamed and removed, and the points cleared", async () => {
  await app.setState({ k: 1, data: corners });
  await app.click("button", "Add class");
  await app.clickAt([5, 5]);
  await app.click("button", "Edit classes");
  await app.click("menuitem", "Rename class 3");
  await app.page.keyboard.press("ControlOrMeta+a");
  await app.page.keyboard.insertText("梨");
  await app.press("Enter");
  assert.deepEqual((await rows()).y, [...corners.y, "梨"]);
  await assertPictureIsModel(app, ["a", "b", "梨"]);

  await app.click("radio", "a");
  await app.click("button", "Edit classes");
  await app.click("menuitem", "Remove a and its points");
  assert.deepEqual((await rows()).y, ["b", "b", "梨"]);
  await assertPictureIsModel(app, [null, "b", "梨"]);

  await app.click("button", "Clear points");
  assert.equal(await said("No points yet"), 1);
  assertNear((await snapshot(app)).colourAt([3.1, 7.1]), [255, 255, 255], 0);
  await app.setState({ k: 7 });
  await app.clickAt([5, 5]);
  await assertPictureIsModel(app, [null, "b"]);
});

test("pan, zoom and fit move the view and no point", async () => {
  await app.setState({ dataset: "blobs", k: 5 });
  const data = await rows();
  const classes = ["apple", "lemon", "plum"];
  const span = async () => (await app.toClient([6, 5]))[0] - (await app.toClient([5, 5]))[0];
  const [[x, y], unit] = [await app.toClient([0, 0]), await span()];
  await app.dragClient([x, y], [x + 60, y - 30]);
  assertNear(await app.toClient([0, 0]), [x + 60, y - 30], 0.01);
  await app.click("button", "Zoom");
  await app.click("menuitem", "Zoom in");
  assertNear([await span()], [unit * 1.5], 0.01);

  const anchor = (await app.toClient([5, 4])).map(Math.round);
  await app.page.mouse.move(...anchor);
  await app.page.keyboard.down("Control");
  await app.page.mouse.wheel(0, -100);
  await app.page.keyboard.up("Control");
  await app.page.waitForFunction((was) => {
    const [left, right] = [5, 6].map((across) => window.playground.toClient([across, 5])[0]);
    return right - left > was + 1;
  }, unit * 1.5);
  await assertPictureIsModel(app, classes);
  assertNear(await app.toClient([5, 4]), anchor, 2);

  await app.click("button", "Zoom");
  await app.click("menuitem", "Fit to data");
  assertNear(await app.toClient([0, 0]), [x, y], 0.01);
  assert.deepEqual(await rows(), data);
});

test("on a narrow page the key to tied votes is below the plot", async () => {
  const narrow = await openPage({ width: 700, height: 450 });
  const coloursInCorner = async () => {
    const { x, y, width, height } = await narrow.box("application");
    const { data } = await narrow.image({
      x: x + width - 92,
      y: y + height + 25,
      width: 92,
      height: 16,
    });
    return new Set(data.filter((_, at) => at % 4 === 0)).size;
  };
  await narrow.setState({ k: 2 });
  assert.ok((await coloursInCorner()) > 1);
  await narrow.setState({ k: 1 });
  assert.equal(await coloursInCorner(), 1);
  await narrow.close();
});

test("tied votes are striped, and shading is paler where the vote is split", async () => {
  const along = (shot, y) =>
    new Set(Array.from({ length: 40 }, (_, i) => String(shot.colourAt([4 + i / 100, y]))));
  await app.setState({
    k: 2,
    data: {
      X: [
        [1, 1],
        [9, 1],
        [1, 9],
        [9, 9],
      ],
      y: ["a", "a", "a", "b"],
    },
  });
  const plain = await snapshot(app);
  assert.deepEqual([along(plain, 2).size, along(plain, 8).size], [1, 2]);
  await app.setState({ k: 3, shading: true });
  const shaded = await snapshot(app);
  assert.ok(shaded.colourAt([7, 7])[0] > shaded.colourAt([3, 3])[0] + 20);
  await app.setState({ shading: false });
});

test("the probe draws the metric's own shape, and can be pinned, dragged and let go", async () => {
  await app.setState({
    k: 1,
    data: {
      X: [
        [1, 1],
        [9, 9],
        [8, 5],
      ],
      y: ["a", "a", "a"],
    },
  });
  const inside = async (metric) => {
    await app.setState({ metric });
    await app.hoverAt([5, 5]);
    const shot = await snapshot(app, { keepPointer: true });
    return [1.2, 1.9, 2.7, 3.3].filter(
      (out) => apart(shot.colourAt([5 - out, 5 - out]), tints[0]) > 3,
    );
  };
  assert.deepEqual(await inside("manhattan"), [1.2]);
  assert.deepEqual(await inside("chebyshev"), [1.2, 1.9, 2.7]);
  assert.deepEqual(await inside("euclidean"), [1.2, 1.9]);

  await app.setState({ k: 3, data: corners });
  await app.click("radio", "Probe");
  await app.clickAt([3, 4]);
  assert.equal(await said("At the probe: 2 of the 3 nearest are a."), 1);
  await app.click("radio", "Add");
  await app.drag([3, 4], [7, 4]);
  assert.equal(await said("At the probe: 2 of the 3 nearest are b."), 1);
  await app.click("button", "Unpin");
  assert.equal(await said("At the probe"), 0);
  assert.deepEqual(await rows(), corners);
});

test("large, close values are drawn apart, on one feature too", async () => {
  await app.setState({ k: 1, data: { X: [[1700000000], [1700000003]], y: ["a", "b"] } });
  await app.page.mouse.move(0, 0);
  await app.settled();
  assertNear(await app.pixel([1700000001.4, 0.5]), tints[0], 1);
  assertNear(await app.pixel([1700000001.6, 0.5]), tints[1], 1);
  assertNear(await app.pixel([1700000003, 0]), markers[1], 2);
});

test("in a crowd, a dragged point leaves nothing behind", async () => {
  await app.setState({ dataset: "blobs", size: 3000, k: 1 });
  const { X } = await rows();
  const from = X.reduce((a, b) => (b[0] < a[0] ? b : a));
  const to = [from[0] + 0.5, from[1] + 4];
  await app.drag(from, to);
  const edited = await snapshot(app);
  assertNear(edited.colourAt(to), markers[0], 40);
  assert.deepEqual(await predict(app, [to]), ["apple"]);
  await app.setState({ theme: "dark" });
  await app.setState({ theme: "light" });
  const fresh = await snapshot(app);
  assert.deepEqual(
    [...fresh.pixels(1)].filter((at) => apart(fresh.colourOf(at), edited.colourOf(at)) > 0),
    [],
  );
});

test("on denser screens the picture has the screen's own pixels", async () => {
  for (const ratio of [1.5, 2]) {
    const dense = await openPage({ width: 760, height: 520, ratio });
    await assertPictureIsModel(dense, ["apple", "lemon", "plum"], { ratio });
    await dense.setState({ k: 1, data: corners });
    const shot = await snapshot(dense, { ratio });
    const [x, y] = shot.pixelOf([5, 5]);
    const across = Array.from({ length: 21 }, (_, i) => shot.colourOf([x - 10 + i, y]));
    const line = across.filter((colour) => tints.every((tint) => apart(colour, tint) > 1));
    assert.ok(
      line.length >= 2 && line.length <= 2 * ratio,
      `the line is ${line.length} pixels wide`,
    );
    await dense.close();
  }
});
