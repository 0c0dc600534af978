// The stage: enlarging charts and tables, their link to the plot, and saving them as pictures.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { openPage } from "../support/page.mjs";
import { axeViolations } from "../support/page_audit.mjs";
import { downloadBy } from "../support/sharing.mjs";

async function withPage(options, run) {
  const app = await openPage(options);
  try {
    await run(app);
  } finally {
    await app.close();
  }
}

const onStage = (app, role, name) =>
  app.find("region", "Stage").getByRole(role, name ? { name, exact: true } : {});
const stageOf = async (app) => (await app.state()).stage;

async function saved(app, format) {
  await app.click(onStage(app, "button", "Save as a picture"));
  return downloadBy(app, app.find("menuitem", `Save ${format}`));
}

const iris = { dataset: "iris", probe: [4.9, 1.6], noiseFeatures: 0 };
const wine = { dataset: "wine", probe: [700, 2] };
const sine = { dataset: "sine" };
const digits = { dataset: "digits", testSize: 0.25, probe: [10, 8] };

/** The key, the scene, the view's name, the role and name of its twin, and words in its picture. */
const views = [
  ["map", wine, "Map", "application", "Map", "of the variance"],
  ["3d", wine, "3-D", "application", "3-D", "alcohol"],
  ["table", iris, "Table of the data", "table", "Rows", "setosa"],
  ["pairs", iris, "Pairs of features", "group", "Pairs of axes", "virginica"],
  ["statistics", iris, "Statistics of the columns", "table", "Column statistics", "5.843"],
  ["neighbours", iris, "Table of neighbours", "table", "Neighbours", "Distance"],
  ["feature-shares", iris, "Each feature’s share of the distance", "list", "", "petal"],
  ["scores", iris, "Table of scores", "table", "Scores", "Leave-one-out"],
  ["confusion", iris, "Confusion matrix", "table", "Confusion matrix", ">50<"],
  ["report", iris, "Report for each class", "table", "Report", "Precision"],
  ["roc", iris, "ROC curve", "application", "ROC curve", "k-NN: AUC"],
  ["folds", iris, "Folds of cross-validation", "application", "Diagram of the folds", "Fold 5"],
  ["splits", iris, "Repeated splits", "img", "Accuracy on the test points", "The mean is"],
  ["learning", iris, "Learning curve", "application", "Learning curve", "Training points"],
  ["choose-k", iris, "Choose k", "application", "Chart of k", "Accuracy against k"],
  ["every-k", iris, "Table of every k", "table", "Every k", ">50<"],
  [
    "noise",
    { ...iris, noiseFeatures: 4 },
    "What noise features do",
    "application",
    "Spread of distances",
    "With noise",
  ],
  [
    "residuals",
    { ...sine, noiseFeatures: 0 },
    "Residuals",
    "application",
    "Residuals",
    "True − predicted",
  ],
  [
    "bias-variance",
    sine,
    "Bias and variance",
    "application",
    "Bias and variance against k",
    "Bias²",
  ],
  ["images", digits, "Images", "application", "Drawing pad", "Differences"],
  ["gallery", digits, "Gallery of answers", "group", "Images", "9 of the 450"],
];

test("every view has its twin, passes axe-core, and is saved as SVG and PNG", (t) =>
  withPage({}, async (app) => {
    const refusal = await app.setState({ stage: "cake" }).catch((error) => error.message);
    const named = refusal.match(/one or two of (.*), not/)[1].split(/, | and /);
    assert.deepEqual(named.sort(), ["plot", ...views.map(([key]) => key)].sort());

    for (const [key, scene, name, role, twin, words] of views) {
      await t.test(key, async () => {
        await app.setState({ ...scene, stage: ["plot", key] });
        assert.equal(await onStage(app, "region", name).count(), 1);
        assert.equal(await onStage(app, role, twin).count(), 1);
        assert.equal(await onStage(app, "application", "Plot").count(), 1);
        assert.deepEqual(await axeViolations(app), []);

        const file = await saved(app, "SVG");
        const svg = file.bytes.toString();
        assert.ok(file.name.endsWith(`-${key}.svg`), file.name);
        assert.ok(svg.includes(words), `${words} is missing`);
        assert.doesNotMatch(svg, /click|Pick a|k to 50|Add row|nan/);
        const png = PNG.sync.read((await saved(app, "PNG")).bytes);
        assert.equal(png.width, 2 * Math.round(Number(svg.match(/width="([\d.]+)"/)[1])));
        assert.ok(new Set(new Uint32Array(Uint8Array.from(png.data).buffer)).size > 50);
      });
    }
  }));

test("a chart is enlarged beside the plot, given the whole stage and closed", () =>
  withPage({ hash: "tab=choose-k" }, async (app) => {
    const width = async () => (await app.box("application", "Chart of k")).width;
    const small = await width();
    await app.click("button", "Enlarge: Choose k");
    assert.deepEqual(await stageOf(app), ["plot", "choose-k"]);
    const plot = await app.box("application", "Plot");
    assert.ok((await app.box("application", "Chart of k")).x > plot.x + plot.width);
    assert.equal(await app.page.locator(":focus").getAttribute("aria-label"), "Put back: Choose k");

    await app.click("button", "Fill the stage");
    assert.equal(await app.find("application", "Plot").count(), 0);
    assert.ok((await width()) > 2.3 * small);
    // The chart is magnified here, and must still know where it is pressed.
    const chart = await app.box("application", "Chart of k");
    await app.clickClient([
      chart.x + (chart.width * (0.03 + 29 / 49)) / 1.06,
      chart.y + chart.height / 2,
    ]);
    assert.equal((await app.state()).k, 30);
    await app.click("radio", "Error");
    assert.equal(await onStage(app, "heading", "Error against k").count(), 1);

    await app.click("button", "Close: Choose k");
    assert.deepEqual(await stageOf(app), ["plot"]);
    assert.equal(await app.page.locator(":focus").getAttribute("aria-label"), "Plot of the data");
    assert.equal(await width(), small);
    assert.equal((await app.state()).measure, "error");
  }));

test("the confusion matrix and the plot show each other's points", () =>
  withPage({ hash: "dataset=iris&stage=plot,confusion&hide=why" }, async (app) => {
    const picture = async (role, name) =>
      (await app.image(await app.box(onStage(app, role, name)))).data;
    const plain = await picture("application", "Plot");
    await app.click(onStage(app, "cell", "50"));
    assert.ok(!plain.equals(await picture("application", "Plot")));
    await app.click(onStage(app, "cell", "50"));

    await app.hoverAt([3, 2]);
    const unmarked = await picture("cell", "50");
    await app.hoverAt([1.4, 0.2]);
    assert.ok(!unmarked.equals(await picture("cell", "50")));
  }));

test("with no room for both, a view takes the plot's place and the plot is one tap away", () =>
  withPage({ hash: "stage=plot,confusion", width: 390, height: 844, touch: true }, async (app) => {
    assert.equal(await app.find("application", "Plot").count(), 0);
    assert.equal(await onStage(app, "table", "Confusion matrix").count(), 1);
    assert.deepEqual(await axeViolations(app), []);
    await app.click("radio", "Plot");
    assert.equal(await app.find("application", "Plot").count(), 1);
    await app.click("radio", "Confusion matrix");
    await app.click("button", "Close: Confusion matrix");
    assert.deepEqual(await stageOf(app), ["plot"]);
  }));

test("Export saves all that is on the stage as one picture", () =>
  withPage({ hash: "dataset=iris&stage=plot,choose-k" }, async (app) => {
    await app.action("Export");
    const svg = (await downloadBy(app, "Save SVG")).bytes.toString();
    for (const words of ["petal length (cm)", "Accuracy against k"]) assert.ok(svg.includes(words));
    const ids = [...svg.matchAll(/ id="(.*?)"/g)].map(([, id]) => id);
    assert.equal(new Set(ids).size, ids.length);
    const png = PNG.sync.read((await downloadBy(app, "Save PNG")).bytes);
    assert.ok(png.width > 2 * 800);
  }));

test("what is hidden stays off the stage, and a bare picture gains no button", () =>
  withPage(
    { hash: "stage=confusion&noiseFeatures=3&hide=why,scores,choose-k,data" },
    async (app) => {
      assert.equal(await onStage(app, "application", "Plot").count(), 1);
      assert.equal(await app.find("table").count(), 0);
      assert.equal(await app.find("button", /^(Enlarge|Save as a picture)/).count(), 0);
      await app.setState({ hide: ["stage", "export"], tab: "scores" });
      assert.equal(await onStage(app, "table", "Confusion matrix").count(), 1);
      assert.equal(await app.find("button", /^(Enlarge|Close|Put back|Save as a)/).count(), 0);
    },
  ));

test("a view with nothing to show says why", () =>
  withPage({ hash: "dataset=custom" }, async (app) => {
    // The views of many features give way to the plot on an empty drawing.
    for (const [key, , name] of views.filter(([, scene]) => scene !== wine && scene !== digits)) {
      await app.setState({ stage: key });
      const region = onStage(app, "region", key === "residuals" ? "Confusion matrix" : name);
      assert.ok((await region.locator("p, table, [role=group]").count()) > 0, key);
    }
    assert.match(await onStage(app, "paragraph").innerText(), /against a known curve/);
  }));
