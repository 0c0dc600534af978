// Enlarged views use the stage, and the enlarged table's picture and new rows follow the screen.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { openPage } from "../support/page.mjs";
import { downloadBy } from "../support/sharing.mjs";

let app;
before(async () => {
  app = await openPage({});
});
after(() => app.close());

const onStage = (role, name) =>
  app.find("region", "Stage").getByRole(role, name ? { name, exact: true } : {});

test("the shares and the neighbours grow on the stage", async () => {
  await app.setState({ dataset: "iris", probe: [5, 1.6] });
  for (const [view, role] of [
    ["feature-shares", "listitem"],
    ["neighbours", "row"],
  ]) {
    await app.setState({ stage: ["plot", view] });
    const { height } = await onStage(role).last().boundingBox();
    assert.ok(height >= 70, `${view}: ${height}`);
  }
});

test("on a phone, a new row is in sight, is saved, and has the cursor", async () => {
  await app.page.setViewportSize({ width: 390, height: 844 });
  await app.setState({ dataset: "iris", stage: ["table"] });
  await app.click(onStage("button", "Add row"));
  const row = await onStage("rowheader", "151").boundingBox();
  const table = await onStage("table", "Rows").boundingBox();
  assert.ok(row.y + row.height <= table.y + table.height);
  await app.press("Enter");
  assert.ok(await onStage("textbox", "species, row 151").isVisible());
  await app.press("Escape");

  await app.click(onStage("button", "Save as a picture"));
  const svg = (await downloadBy(app, app.find("menuitem", "Save SVG"))).bytes.toString();
  assert.match(svg, />151</);
  assert.doesNotMatch(svg, /setosa/);
});
