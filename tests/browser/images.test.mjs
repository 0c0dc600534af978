// The Images view: drawing, picking, shifting, the gallery, and teaching it your own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { drawStroke } from "../support/images.mjs";
import { openPage } from "../support/page.mjs";
import { axeViolations } from "../support/page_audit.mjs";
import { downloadBy, dropFile, goToLink, reload } from "../support/sharing.mjs";

const stage = (app) => app.find("region", "Stage");
const words = (app) => stage(app).ariaSnapshot();
const neighbours = (app) => stage(app).getByRole("button", { name: /^Neighbour \d/ });
const query = async (app) => (await app.state()).table.slice;
const seven = [24, 12, 76, 12, 42, 90];

test("Digits opens on the pad, where strokes and keys make a query that undo and links follow", async () => {
  const app = await openPage({ hash: "dataset=digits" });
  assert.deepEqual((await app.state()).stage, ["images"]);
  await drawStroke(app, [50, 10, 50, 90]);
  assert.match(await words(app), /of the 5 nearest are class 1\./);
  assert.equal(await neighbours(app).count(), 5);
  const one = await query(app);
  await drawStroke(app, [50, 10, 15, 62, 75, 62]);
  assert.match(await words(app), /of the 5 nearest are class 4\./);
  assert.deepEqual(await axeViolations(app), []);
  await app.click("button", "Undo");
  assert.deepEqual(await query(app), one);

  await app.click("button", "Clear");
  assert.equal(await neighbours(app).count(), 0);
  const times = (count, key) => Array(count).fill(key);
  await app.press(...times(2, "Home"), "ArrowUp", " ", ...times(4, "ArrowRight"));
  await app.press("ArrowDown", "End", "ArrowDown", "End", "ArrowDown", "ArrowDown", " ");
  assert.match(await words(app), /nearest are class 7\./);

  await app.click(stage(app).getByRole("button", { name: "Save as a picture" }));
  const svg = (await downloadBy(app, app.find("menuitem", "Save SVG"))).bytes.toString();
  assert.equal(svg.match(/<image /g).length, 5 + 3);
  assert.match(svg, /nearest are class 7/);

  const drawn = await query(app);
  await app.action("Share");
  const link = await app.find("textbox", "Link").inputValue();
  await app.close();
  const other = await openPage({ hash: link.split("#")[1] });
  assert.deepEqual(await query(other), drawn);
  assert.match(await words(other), /nearest are class 7\./);
  await other.close();
});

test("a test image is picked, shifted, taken apart and compared", async () => {
  const app = await openPage({ hash: "dataset=digits" });
  await app.click("button", "More images");
  await app.click(
    stage(app)
      .getByRole("button", { name: /^Row [\d,]+: 6$/ })
      .first(),
  );
  assert.equal((await app.state()).testSize, 0.25);
  assert.match(await words(app), /5 of the 5 nearest are class 6\..*This image is really 6\./s);
  const original = await query(app);
  await app.click("button", "Shift up");
  await app.click("button", "Shift right");
  assert.match(await words(app), /really 6\. Shifted 1 right\. Shifted 1 up\./);
  await app.click("button", "Shift left");
  await app.click("button", "Shift down");
  assert.deepEqual(await query(app), original);

  const third = neighbours(app).nth(2);
  await app.click(third);
  const [, distance] = (await third.ariaSnapshot()).match(/distance ([\d.]+)/);
  const [, terms, result] = (await words(app)).match(/√\((.*)\) = ([\d.]+)/);
  const sum = terms
    .split(" + ")
    .reduce((all, term) => all + Number(term.match(/\d+/)) ** (term.endsWith("²") ? 2 : 1), 0);
  assert.deepEqual([Number(result), Math.sqrt(sum).toFixed(1)], [Number(distance), distance]);
  assert.equal(await app.find("img", /pixels differ from neighbour 3/).count(), 1);

  await app.click("button", "Compare");
  assert.match(await words(app), /Euclidean: .*Manhattan: .*Chebyshev: /s);
  assert.equal(await neighbours(app).count(), 15);

  await goToLink(app, "dataset=digits&testSize=0.25&tab=scores");
  const matrix = app.find("table", "Confusion matrix");
  const counts = (await app.rows("Confusion matrix")).slice(1);
  const truth = counts.findIndex((row, at) => row.slice(1).some((n, to) => to !== at && n > 0));
  const said = counts[truth].slice(1).findIndex((count, to) => to !== truth && count > 0);
  await app.click(
    matrix
      .getByRole("row")
      .nth(truth + 1)
      .getByRole("cell")
      .nth(said),
  );
  const wrong = stage(app).getByRole("button", { name: /predicted as/ });
  assert.equal(await wrong.count(), Number(counts[truth][said + 1]));
  await app.click(wrong.first());
  assert.match(await words(app), new RegExp(`are class ${said}\\..*is really ${truth}\\.`, "s"));
  await app.click("button", "Show all wrong answers");
  assert.equal(await wrong.count(), 9);
  await app.close();
});

test("on a phone, a finger teaches it two shapes, which are saved and can be undone", async () => {
  const app = await openPage({ hash: "dataset=digits", width: 390, height: 844, touch: true });
  await app.click("button", "Teach it your own");
  for (const [stroke, label] of [
    [seven, "A"],
    [[20, 20, 80, 15, 50, 85], "A"],
    [[20, 10, 20, 90, 70, 90], "B"],
    [[30, 20, 25, 80, 80, 85], "B"],
  ]) {
    await drawStroke(app, stroke);
    await app.click("button", `Add to ${label}`);
  }
  await app.click("button", "Undo");
  assert.deepEqual((await app.state()).data.y, ["A", "A", "B"]);
  await app.click("button", "Redo");
  await reload(app);
  assert.deepEqual((await app.state()).data.y, ["A", "A", "B", "B"]);
  await drawStroke(app, [50, 40, 50, 90, 85, 90]);
  assert.match(await words(app), /2 of the 3 nearest are B\./);
  await app.setState({ k: 4 });
  assert.match(await words(app), /A and B tie\. The tie rule picks A\./);
  await app.close();
});

test("an imported table of pixels opens on its images", async () => {
  const app = await openPage({});
  const pixels = Array.from({ length: 36 }, (_, at) => at);
  const bar = (upright, ink) =>
    pixels.map((at) => ([2, 3].includes(upright ? at % 6 : Math.floor(at / 6)) ? ink : 0));
  const lines = [["label", ...pixels.map((at) => `pixel${at}`)]];
  for (let ink = 240; ink < 256; ink++)
    lines.push(["upright", ...bar(true, ink)], ["flat", ...bar(false, ink)]);
  await dropFile(app, "bars.csv", lines.join("\n"));
  await drawStroke(app, [10, 80, 40, 80]);
  assert.match(await words(app), /5 of the 5 nearest are flat\./);
  await app.close();
});

test("on a phone, the differences give way once the pad is unlocked", async () => {
  const app = await openPage({ hash: "dataset=digits", width: 390, height: 560, touch: true });
  await drawStroke(app, seven);
  await app.setState({ lock: ["probe"] });
  await app.click(neighbours(app).nth(1));
  assert.equal(await app.find("button", "Close: Differences").count(), 1);
  await app.setState({ lock: [] });
  assert.equal(await app.find("button", "Shift right").count(), 1);
  await app.close();
});
