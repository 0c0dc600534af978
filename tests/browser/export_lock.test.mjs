import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/page.mjs";

test("a lock on export disables every button that exports", async () => {
  const app = await openPage({ hash: "tab=scores&lock=export" });
  for (const name of ["Export", "Copy as Python"]) {
    assert.equal(await app.find("button", name).getAttribute("aria-disabled"), "true", name);
  }
  await app.close();
});
