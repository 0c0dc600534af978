// Folds, repeated splits, the learning curve and the options of the chart of k.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { openPage } from "../support/page.mjs";
import { runScripts } from "../support/python.mjs";

let app;
before(async () => {
  app = await openPage({ hash: "dataset=moons&size=80&testSize=0.25&folds=3&repeats=4&maxK=6" });
});
after(() => app.close());

const words = async () =>
  (await app.find("region", "Stage").getByRole("paragraph").allInnerTexts()).join(" ");
const described = (name) => app.find("application", name).getAttribute("aria-description");

test("the folds step and play, the plot follows, and the scores build up to their mean", async () => {
  await app.click("tab", "Scores");
  await app.unfold("How sure is the score?");
  await app.click("button", "Folds of cross-validation");
  assert.match(await words(), /Hollow: fold 1, held out.*Mean so far/);
  const picture = async () => (await app.image(await app.box("application", "Plot"))).data;
  const first = await picture();
  await app.click("button", "Next fold");
  assert.match(await described("Diagram of the folds"), /^Fold 2 of 3: /);
  assert.ok(!first.equals(await picture()));

  await app.click("button", "Play the folds");
  const [, score] = (await app.rows("Scores")).find(([name]) => name === "Cross-validation");
  assert.ok((await words()).includes(`Mean of all 3 folds: ${score} ±`));
  assert.equal(await app.find("button", "Play the folds").count(), 1);
});

test("the chart of k takes its options from a link, and a click means k on any axis", async () => {
  await app.setState({ stage: "choose-k", tab: "choose-k", measure: "error" });
  assert.match(await described("Chart of k"), /Bayes error: 0\.\d+/);
  await app.unfold("More options for the chart");
  await app.choose("Axis of k", "1/k");
  const { x, y, width, height } = await app.box("application", "Chart of k");
  await app.clickClient([x + width - 4, y + height / 2]);
  assert.equal((await app.state()).k, 1);
  await app.press("ArrowLeft");
  assert.equal((await app.state()).k, 2);
  await app.choose("Judge k by", "F1");
  assert.match(await described("Chart of k"), /^F1 of \w+ for k from 1 to 6\./);
  assert.doesNotMatch(await described("Chart of k"), /Bayes|Best possible/);
  assert.match(await app.page.evaluate(() => playground.toLink()), /measure=f1.*kAxis=inverse/);
});

test("the script prints the page's numbers", async () => {
  const shown = [];
  const scripts = [];
  for (const patch of [
    { stage: ["splits", "learning"], tab: "why", k: 5 },
    { stage: ["folds", "choose-k"], tab: "choose-k", measure: "recall", oneStandardError: true },
  ]) {
    await app.setState(patch);
    shown.push(`${await words()} ${await app.find("button", /^Use k/).allTextContents()}`);
    await app.action("Export");
    await app.click("button", "Copy as Python");
    scripts.push(await app.find("textbox").inputValue());
    while ((await app.page.locator("dialog[open]").count()) > 0) await app.press("Escape");
  }
  const [first, second] = runScripts(scripts).map(({ output }) => output);
  assert.doesNotMatch(first + second, /The playground has/);
  const [, mean, deviation] = shown[0].match(/The mean is ([\d.]+) ± (\d\.\d+)/);
  assert.ok(first.includes(`The splits score ${mean} +/- ${deviation}`));
  const [, last, most] = shown[0].match(/and ([\d.]+) with (\d+)\./);
  assert.ok(first.includes(`With ${most} rows: ${last}`));
  assert.match(second, /Fold 3: /);
  assert.ok(second.includes(`Best k: ${shown[1].match(/k = (\d+) does best/)[1]}\n`));
  const chosen = second.match(/One-standard-error k: (\d+)/)[1];
  assert.equal(await app.find("button", `Use k = ${chosen}`).count(), 1);
});

test("compared panes follow the folds, and a study says what it is of", async () => {
  await app.setState({ stage: ["plot", "folds"], fold: 1, compare: "linear", tab: "why" });
  const picture = async () => (await app.image(await app.box("application", "Plot"))).data;
  const first = await picture();
  await app.click("button", "Next fold");
  assert.ok(!first.equals(await picture()));
  const [, score] = (await described("Diagram of the folds")).match(/^Fold 2 of 3: (\d\.\d+)/);
  assert.match(await words(), new RegExp(`k-NN, k = 5: train [\\d.]+, fold ${score}`));
  assert.match(await words(), /Logistic regression: train [\d.]+, fold .*k-NN, k = 5 Mean so far/);
  assert.equal(await app.page.getByText("For the model without fold 2.").count(), 1);

  await app.setState({ stage: ["plot", "splits"] });
  assert.doesNotMatch(await words(), /given test set/);
  await app.setState({ testSize: 0, testRows: "x > 6" });
  assert.match(await words(), /ignore the given test set/);
});
