import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/page.mjs";

const sharing = ["Copy link", "Download as one HTML file", "Download scene file"];
const exporting = ["Save CSV", "Choose a file", "Save PNG", "Save SVG", "Copy as Python"];

async function present(app, names) {
  const counts = await Promise.all(names.map((name) => app.find("button", name).count()));
  return names.filter((_, at) => counts[at] > 0);
}

test("a lock on export disables every button that exports", async () => {
  const app = await openPage({ hash: "tab=scores&lock=export" });
  assert.equal(await app.find("button", "Copy as Python").getAttribute("aria-disabled"), "true");
  await app.setState({ hide: ["share"] });
  assert.equal(await app.find("button", "Export").getAttribute("aria-disabled"), "true");
  await app.close();
});

test("one button opens what hide and lock leave of sharing and exporting", async () => {
  const app = await openPage();
  for (const [patch, opener, offered] of [
    [{}, "Share", [...sharing, ...exporting]],
    [{ hide: ["export"] }, "Share", sharing],
    [{ lock: ["export"] }, "Share", sharing],
    [{ hide: ["share"] }, "Export", [...exporting, "Save scene"]],
    [{ lock: ["share"] }, "Export", [...exporting, "Save scene"]],
  ]) {
    await app.setState({ hide: [], lock: [], ...patch });
    assert.deepEqual(await present(app, ["Share", "Export"]), [opener]);
    await app.click("button", opener);
    assert.deepEqual(await present(app, [...sharing, ...exporting, "Save scene"]), offered);
    await app.press("Escape");
  }
  await app.setState({ hide: [], lock: ["share", "export"] });
  assert.equal(await app.find("button", "Share").getAttribute("aria-disabled"), "true");
  await app.setState({ hide: ["share", "export"], lock: [] });
  assert.deepEqual(await present(app, ["Share", "Export"]), []);
  await app.close();
});
