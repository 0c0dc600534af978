// Steps that the tests of links, saved work and embeds have in common.
import { readFileSync } from "node:fs";

/** Runs in the page. */
export function dispatchDrop(file) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(file);
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}

/** Drops a file on the page, and accepts the preview if there is one. */
export async function dropFile(app, name, content) {
  const base64 = Buffer.from(content).toString("base64");
  const file = await app.page.evaluateHandle(
    ([fileName, text]) => new File([Uint8Array.fromBase64(text)], fileName),
    [name, base64],
  );
  await file.evaluate(dispatchDrop);
  await app.settled();
  if ((await app.page.locator("dialog[open]").count()) > 0) {
    await app.click("button", "Import");
  }
}

/** Presses a button, by name or locator, and gives the file that it downloads. */
export async function downloadBy(app, label) {
  const [download] = await Promise.all([
    app.page.waitForEvent("download"),
    typeof label.click === "function" ? app.click(label) : app.click("button", label),
  ]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Two numbers that do not repeat soon, and a class that is quick to draw. */
export function csvOf(rows) {
  const line = (_, row) => {
    const mass = (row * 7919) % 10007;
    return `${mass},${((row * 104729) % 9973) / 8},${mass < 5000 ? "light" : "heavy"}`;
  };
  return ["mass,width,kind", ...Array.from({ length: rows }, line)].join("\n");
}

/** A digest of the whole state, for tables too big to bring out of the page. */
export const stateDigest = (app) =>
  app.page.evaluate(async () => {
    const state = playground.getState();
    const bytes = new TextEncoder().encode(JSON.stringify(state));
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).toHex();
    return { rows: state.data.y.length, k: state.k, digest };
  });

export async function reload(app) {
  await app.page.reload();
  await app.started();
}

export async function goToLink(app, fragment) {
  await app.page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        addEventListener("hashchange", () => resolve(), { once: true });
        location.hash = hash;
      }),
    fragment,
  );
  await app.settled();
}
