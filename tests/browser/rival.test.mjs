// The linear rival, the threshold and the ROC curve on the page.
import assert from "node:assert/strict";
import { afterEach, beforeEach, test } from "node:test";
import { loadKnn } from "../../dist/knn.mjs";
import { assertTrueOfScene } from "../support/fresh.mjs";
import { openPage } from "../support/page.mjs";
import { assertPictureIsModel, predict } from "../support/plot.mjs";
import { runScripts } from "../support/python.mjs";
import { goToLink } from "../support/sharing.mjs";

let app;
beforeEach(async () => {
  app = await openPage({ width: 1000, height: 640 });
});
afterEach(() => app.close());

const spoken = () => app.page.locator("body").ariaSnapshot();
const threshold = async () => (await app.state()).threshold;
const rare = "dataset=imbalanced&size=200&noise=0.45&k=10";

async function script() {
  await app.action("Export");
  await app.click("button", "Copy as Python");
  const text = await app.find("textbox").inputValue();
  await app.press("Escape");
  return text;
}

test("breast cancer shows the lecture's figures for both models", async () => {
  const link = "dataset=breast-cancer&scaling=zscore&testSize=0.25&compare=linear&tab=scores";
  await goToLink(app, link);
  const text = await spoken();
  assert.match(text, /k-NN, k = 5: train [\d.]+, test 0\.951/);
  assert.match(text, /Logistic regression: train [\d.]+, test 0\.958/);
  assert.match(text, /k-NN: AUC 0\.982\. Logistic regression: AUC 0\.991/);
  assert.match(text, /136 of the 143 test points are right/);
  await app.choose("For the pane", "Logistic regression");
  assert.match(await spoken(), /137 of the 143 test points are right/);
  assert.equal((await app.state()).k, 5);
});

test("the script prints the page's scores and areas", async () => {
  const links = [
    "dataset=blobs&size=45&scaling=minmax&positive=lemon&threshold=0.25&stratify=true",
    "dataset=moons&size=40&testSize=0.3&threshold=0.7&weights=distance&featureWeights=2,1",
    "dataset=line&size=40&testSize=0.5&noiseFeatures=2&task=regression",
  ];
  const pages = [];
  for (const link of links) {
    await goToLink(app, `${link}&compare=linear&tab=scores`);
    pages.push({ text: await spoken(), code: await script() });
  }
  for (const [index, { output }] of runScripts(pages.map(({ code }) => code)).entries()) {
    const { text } = pages[index];
    const [, train, kind, held] = text.match(
      /(?:Logistic regression|Least squares): train ([\d.]+\d), (test|CV) ([\d.]+\d)/,
    );
    const method = kind === "CV" ? "Cross-validation" : "Test";
    const areas = text.match(/k-NN: AUC ([\d.]+\d)\. Logistic regression: AUC ([\d.]+\d)/);
    assert.equal(areas === null, index === 2);
    for (const line of [
      `Linear Training: ${train}`,
      `Linear ${method}: ${held}`,
      ...(areas ? [`${method} AUC: ${areas[1]}`, `Linear ${method} AUC: ${areas[2]}`] : []),
    ]) {
      assert.ok(output.includes(`\n${line}\n`), `${line} is not in\n${output}`);
    }
    assert.doesNotMatch(output, /playground/);
  }
});

test("the rival answers at the probe, and follows an edit", async () => {
  const knn = await loadKnn();
  const assertAnswer = async () => {
    const { X, y } = (await app.state()).data;
    const [[, share]] = knn
      .linearClassifier()
      .fit(X, y)
      .predictProba([[5.5, 5]]);
    const answer = `At the probe: lemon, with probability ${Math.round(100 * share)} %`;
    assert.ok((await spoken()).includes(answer), answer);
    return answer;
  };
  await goToLink(app, "dataset=diagonal&size=20&compare=linear&probe=5.5,5");
  const atFirst = await assertAnswer();
  const { X, y } = (await app.state()).data;
  await app.drag(X[y.indexOf("apple")], [6.5, 4]);
  assert.notEqual(await assertAnswer(), atFirst);
  await assertTrueOfScene(app);
});

test("the slider moves the regions, the probe's answer and the confusion matrix", async () => {
  await goToLink(app, `${rare}&tab=scores&probe=6,5.2`);
  const found = async () => Number((await spoken()).match(/\((\d+) of 20 found\)/)[1]);
  const atFirst = await found();
  assert.deepEqual(await predict(app, [[6, 5.2]]), ["apple"]);
  assert.equal(await app.find("button", /^Threshold: /).count(), 0);

  await app.type("Threshold", 0.05);
  assert.deepEqual(await predict(app, [[6, 5.2]]), ["lemon"]);
  assert.match(await spoken(), /lemon wins: its share, [\d.]+, is above the threshold 0\.05/);
  assert.ok((await found()) > atFirst);
  assert.equal(Number((await app.rows("Confusion matrix")).at(-1).at(-1)), await found());
  await assertTrueOfScene(app);

  await app.setState({ probe: null });
  await assertPictureIsModel(app, ["apple", "lemon"]);
  await app.choose("Positive class", "apple");
  assert.equal((await app.state()).positive, "apple");
  await assertPictureIsModel(app, ["apple", "lemon"]);
  await app.click("button", "Reset Threshold");
  assert.equal(await threshold(), 0.5);
});

test("a drag or a key on the ROC curve sets the threshold, in one step of undo", async () => {
  await goToLink(app, `${rare}&stage=roc`);
  const { x, y, width, height } = await app.box("application", "ROC curve");
  await app.dragClient([x + 0.05 * width, y + 0.9 * height], [x + 0.9 * width, y]);
  // Shares are tenths, and one lemon among the neighbours is the least that can count.
  assert.equal(await threshold(), 0.05);
  await app.click("button", "Undo");
  assert.equal(await threshold(), 0.5);

  await app.find("application", "ROC curve").focus();
  await app.press("End");
  await app.press("ArrowLeft");
  assert.equal(await threshold(), 0.15);
  await app.press("Home");
  assert.match(await spoken(), /Recall 0\.00 \(0 of 20 found\)/);

  await goToLink(app, `${rare}&stage=roc&lock=threshold`);
  await app.clickClient([x + 0.9 * width, y + 10]);
  assert.equal(await threshold(), 0.5);
});

test("the curve says when its class is unknown or missing", async () => {
  await goToLink(app, "dataset=moons&stage=roc&positive=plum");
  assert.match(await spoken(), /There is no class .plum., so lemon is the positive one/);
  await app.setState({ data: { X: [0, 1, 2, 3, 4, 5].map((x) => [x, x]), y: [..."aaaaaa"] } });
  assert.match(await spoken(), /The curve needs points of a and of another class/);
});
