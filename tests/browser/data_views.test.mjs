// The views of a table with more than two features: the switch, the map, 3-D and pairs.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { loadKnn } from "../../dist/knn.mjs";
import { openPage } from "../support/page.mjs";
import { axeViolations } from "../support/page_audit.mjs";
import { builtInRows } from "../support/rows.mjs";
import { downloadBy } from "../support/sharing.mjs";

let app;
before(async () => {
  app = await openPage({});
});
after(() => app.close());

const onStage = (role, name) =>
  app.find("region", "Stage").getByRole(role, name ? { name, exact: true } : {});
const words = async () => (await onStage("paragraph").allInnerTexts()).join(" ");
const stage = async () => (await app.state()).stage;

test("a wide table opens on the map, and the switch is only there past two features", async () => {
  assert.equal(await app.find("radiogroup", "View of the data").count(), 0);
  await app.setState({ dataset: "wine", scaling: "zscore" });
  assert.deepEqual(await stage(), ["map"]);
  const described = await app.find("application", "Map").getAttribute("aria-description");
  assert.match(described, /Component 1: 36\s% of the variance.*Component 2: 19\s%/);
  assert.match(await words(), /on this plane only/);
  assert.deepEqual(await axeViolations(app), []);

  await app.click("tab", "Choose k");
  await app.click("button", "Enlarge: Choose k");
  assert.deepEqual(await stage(), ["map", "choose-k"]);
  await app.click("radio", "Table");
  assert.deepEqual(await stage(), ["table", "choose-k"]);
});

test("a row picked on the map has its true neighbours in the Why tab", async () => {
  await app.setState({ dataset: "wine", scaling: "zscore", stage: "map", tab: "why" });
  await app.find("application", "Map").focus();
  await app.press("ArrowRight");
  const row = Number((await words()).match(/Row (\d+) is class_\d\. \d of the 5 nearest/)[1]) - 1;

  const { X, y } = builtInRows("wine");
  const model = (await loadKnn()).classifier({ scaling: "zscore" }).fit(X, y);
  const [distances] = model.kneighbors([X[row]]).distances;
  const [header, ...rows] = await app.rows("Neighbours");
  assert.deepEqual(
    rows.map((cells) => Number(cells[header.indexOf("Distance")])),
    distances.map((distance) => Number(distance.toFixed(2))),
  );

  const { x, y: top } = await app.box("application", "Map");
  await app.clickClient([x + 3, top + 3]);
  assert.equal((await app.state()).probe, null);
});

test("of rows that are alike, the map names the one that was tried", async () => {
  const X = Array.from({ length: 40 }, (_, row) => [row % 2, 0, 1, 2, (row % 2) * 3]);
  const y = X.map((_, row) => (row < 2 ? "first" : "later"));
  await app.setState({ data: { X, y }, testSize: 0.25, stage: "map", tab: "why" });
  await app.click("button", "Try a real example");
  const truth = await app.page.getByText(/^This example is really/).innerText();
  assert.equal(truth, "This example is really later.");
  assert.match(await words(), /Row \d+ is later\./);
});

test("the map has a key to its stripes while votes tie", async () => {
  await app.setState({ dataset: "wine", stage: "map", k: 2 });
  const saved = async () => {
    await app.click(app.find("region", "Stage").getByRole("button", { name: "Save as a picture" }));
    return (await downloadBy(app, app.find("menuitem", "Save SVG"))).bytes.toString();
  };
  assert.match(await saved(), /tied vote/);
  await app.setState({ k: 1 });
  assert.doesNotMatch(await saved(), /tied vote/);
  await app.setState({ k: 5 });
});

test("the 3-D view names the fold, and the map says whose it is beside the rival", async () => {
  const other = await openPage({
    hash: "dataset=iris&features=0,1,2,3&testSize=0.3&stage=3d,folds",
    width: 1920,
    height: 1080,
  });
  const words = () => other.find("region", "Stage").innerText();
  assert.match(await words(), /Hollow: fold 1, held out/);
  await other.setState({ stage: "map" });
  assert.doesNotMatch(await words(), /For the pane/);
  await other.setState({ compare: "linear" });
  await other.click("radio", "Map");
  assert.match(await words(), /For the pane .k-NN/);
  await other.screenshot("map-beside-rival");
  await other.close();
});

test("a crowd has no badges, and its caption promises none", async () => {
  const caption = () =>
    app.page
      .getByText(/Hollow: test points/)
      .first()
      .innerText();
  await app.setState({ dataset: "moons", size: 200, testSize: 0.2, stage: "plot" });
  assert.match(await caption(), /Badge/);
  await app.setState({ size: 2000 });
  assert.match(await caption(), /A wrong one is filled/);
});

test("toClient brings back the plot, which its positions are on", async () => {
  await app.setState({ dataset: "wine", stage: "map" });
  const [x] = await app.toClient([700, 2]);
  const plot = await app.box("application", "Plot");
  assert.ok(x > plot.x && x < plot.x + plot.width);
});

test("the 3-D view turns by drag and keys, picks points and swaps its sides", async () => {
  await app.setState({ dataset: "wine", stage: "3d" });
  const box = await app.box("application", "3-D");
  const still = (await app.image(box)).data;
  await app.dragClient([box.x + 100, box.y + 100], [box.x + 160, box.y + 130]);
  assert.ok(!still.equals((await app.image(box)).data));
  await app.press("ArrowLeft");
  const { turn, tilt, probe } = await app.state();
  assert.deepEqual([turn, tilt, probe], [10, 35, null]);
  await app.press("Enter");
  assert.match(await words(), /Row 1 is class_0\. \d of the 5 nearest/);
  await app.choose("Depth", "proline");
  const { depthAxis, table } = await app.state();
  assert.deepEqual([depthAxis, table.axes], [12, [0, 6]]);
});

test("pairs are of the model's features, and a cell becomes the plot", async () => {
  await app.setState({ dataset: "wine", table: { features: [0, 1, 2] }, stage: "pairs" });
  assert.equal(await onStage("img", /^Histogram of/).count(), 3);
  assert.equal(await onStage("button", / against /).count(), 6);
  await app.click("button", "alcohol against ash");
  assert.deepEqual([await stage(), (await app.state()).table.axes], [["plot"], [2, 0]]);
});
