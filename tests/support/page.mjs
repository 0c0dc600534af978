// Drives the built page in Chromium as a person would: by role and name, with real input.
// Every action waits for the page to settle, then fails on any page error or network request.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { root } from "../../tools/process.mjs";
import { launch } from "./chromium.mjs";

export const pageFile = join(root, "dist", "index.html");
export const pageUrl = pathToFileURL(pageFile).href;

let launched;

/** One browser for the test file, closed when the file ends. */
export function browser() {
  launched ??= launch();
  return launched;
}
after(async () => (await launched)?.close());

/** A clean profile. Options that are not named here go to Playwright's `newContext`. */
export async function newContext({ width = 1280, height = 800, touch, dark, ratio, ...rest } = {}) {
  const context = await (await browser()).newContext({
    viewport: { width, height },
    hasTouch: touch,
    isMobile: touch,
    deviceScaleFactor: ratio,
    colorScheme: dark ? "dark" : "light",
    locale: "en-US",
    ...rest,
  });
  // Only a failure waits this long, so it can be ample for a busy machine.
  context.setDefaultTimeout(120_000);
  return context;
}

/**
 * Opens dist/index.html, or `url`, in a new profile or in `context`. `hash` has no "#". `init` runs
 * in the page before its own script. The other options are those of `newContext`.
 */
export async function openPage({ hash = "", url = pageUrl, context, init, ...options } = {}) {
  const page = await (context ?? (await newContext(options))).newPage();
  const app = new App(page, { touch: options.touch, ownsContext: !context });
  if (init) await page.addInitScript(init);
  await page.goto(hash ? `${url}#${hash}` : url);
  await app.started();
  return app;
}

/** A name is a string, matched exactly, or a RegExp. Positions `[x, y]` are in the plot's units. */
export class App {
  /** Page errors and requests so far. A test that expects one takes it out. */
  problems = [];

  constructor(page, { touch = false, ownsContext = false } = {}) {
    Object.assign(this, { page, touch, ownsContext });
    page.on("pageerror", (error) => this.problems.push(error.stack ?? String(error)));
    this.crashed = new Promise((resolve) => page.once("pageerror", resolve));
    page.on("console", (line) => line.type() === "error" && this.problems.push(line.text()));
    page.on("request", (request) => {
      const local = /^(blob|data):/.test(request.url()) || request.isNavigationRequest();
      if (!local) this.problems.push(`Request for ${request.url()}`);
    });
  }

  /** Waits for start-up, as after a reload. */
  async started() {
    await this.page
      .waitForFunction(() => window.playground, null, { polling: 20 })
      .catch((timeout) => assert.fail(`${timeout.message}\n${this.problems.join("\n")}`));
    await this.settled();
  }

  async settled() {
    // A frame that throws would leave the promise pending for ever.
    await Promise.race([this.page.evaluate(() => window.playground.settled()), this.crashed]);
    assert.deepEqual(this.problems, []);
  }

  async close() {
    await (this.ownsContext ? this.page.context() : this.page).close();
    assert.deepEqual(this.problems, []);
  }

  state() {
    return this.page.evaluate(() => window.playground.getState());
  }

  async setState(patch) {
    await this.page.evaluate((value) => window.playground.setState(value), patch);
    await this.settled();
  }

  /** A Playwright locator. While a dialog is open, only what is in it is found. */
  find(role, name) {
    const scope = this.page.locator("dialog[open], body:not(:has(dialog[open]))").last();
    return scope.getByRole(role, name === undefined ? {} : { name, exact: true });
  }

  /** The box of a role and name, or of a locator, after scrolling it into sight. */
  async box(role, name) {
    const target = typeof role === "string" ? this.find(role, name) : role;
    await target.evaluate((found) => found.scrollIntoView({ block: "nearest", inline: "nearest" }));
    await this.settled();
    return target.boundingBox();
  }

  /** Clicks, or taps if the page was opened with `touch`, at a place in the window. */
  async clickClient([x, y]) {
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.settled();
  }

  async click(role, name) {
    const { x, y, width, height } = await this.box(role, name);
    await this.clickClient([x + width / 2, y + height / 2]);
  }

  /** Opens a fold or a sheet, unless it is open. A sheet that has taken its place is closed. */
  async unfold(name) {
    if ((await this.find("button", name).count()) === 0)
      await this.click(this.page.locator("[data-escape]"));
    const open = await this.find("button", name).getAttribute("aria-expanded");
    if (open !== "true") await this.click("button", name);
  }

  /** Presses Import, Export, Share, Lessons or Help, whether in the top bar or in its menu. */
  async action(wanted) {
    // The exports are in Share's dialog, and have a button of their own only in its place.
    const name = wanted === "Export" ? /^(Export|Share)$/ : wanted;
    if ((await this.find("button", name).count()) > 0) return this.click("button", name);
    await this.click("button", "Menu");
    await this.click("menuitem", name);
  }

  /** Picks from a dropdown, or from the pictures of data sets. */
  async choose(name, label) {
    const list = this.find("combobox", name);
    if ((await list.getAttribute("aria-haspopup")) === "dialog") {
      await this.click(list);
      await this.click("option", label);
    } else if (
      await list.evaluate((found) => getComputedStyle(found).appearance === "base-select")
    ) {
      await this.click(list);
      await this.click(list.getByRole("option", { name: label, exact: true }));
    } else {
      await list.selectOption({ label });
      await this.settled();
    }
  }

  /** Replaces the text of a field, or of a slider's box, and presses Enter. */
  async type(name, text) {
    await this.click(this.find("textbox", name).or(this.find("spinbutton", name)));
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(String(text));
    await this.press("Enter");
  }

  /** Drags a slider from the middle of its track to a share of the way along it. */
  async slide(name, share) {
    const { x, y, width, height } = await this.box("slider", name);
    const along = (part) => [x + width * part, y + height / 2];
    await this.dragClient(along(0.5), along(share));
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settled();
  }

  /** Presses Tab until that control has the focus. */
  async tabTo(role, name) {
    const target = await this.find(role, name).elementHandle();
    for (let presses = 0; presses < 150; presses++) {
      if (await target.evaluate((found) => found === document.activeElement)) return this.settled();
      await this.page.keyboard.press("Tab");
    }
    assert.fail(`Tab never reaches the ${role} ${name}`);
  }

  toClient(position) {
    return this.page.evaluate((at) => window.playground.toClient(at), position);
  }

  async clickAt(position) {
    await this.clickClient(await this.toClient(position));
  }

  async hoverAt(position) {
    await this.page.mouse.move(...(await this.toClient(position)));
    await this.settled();
  }

  async drag(from, to, options) {
    await this.dragClient(await this.toClient(from), await this.toClient(to), options);
  }

  /** With `release: false` the button or finger stays down. */
  async dragClient(from, to, { steps = 3, release = true } = {}) {
    if (this.touch) {
      await this.fingers("touchStart", from);
      for (let step = 1; step <= steps; step++) {
        await this.fingers(
          "touchMove",
          from.map((start, i) => start + ((to[i] - start) * step) / steps),
        );
      }
      if (release) await this.fingers("touchEnd");
    } else {
      await this.page.mouse.move(...from);
      await this.page.mouse.down();
      await this.page.mouse.move(...to, { steps });
      if (release) await this.page.mouse.up();
    }
    await this.settled();
  }

  /** "touchStart", "touchMove", "touchEnd" or "touchCancel", with each finger's place in the window. */
  async fingers(type, ...places) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** The text of the notices on show. */
  async notice() {
    return (await this.page.locator("#notice p").allTextContents()).join("\n");
  }

  /** A table's text, row by row, header first. */
  rows(name) {
    return this.find("table", name).evaluate((table) =>
      [...table.querySelectorAll("tr")].map((row) =>
        [...row.children].map((cell) => cell.textContent),
      ),
    );
  }

  /** The window, or a box of it, as `{ width, height, data }` with four bytes a device pixel. */
  async image(clip) {
    return PNG.sync.read(await this.page.screenshot({ clip }));
  }

  /** Red, green and blue at a position on the plot. */
  async pixel(position) {
    const [x, y] = (await this.toClient(position)).map(Math.floor);
    return [...(await this.image({ x, y, width: 1, height: 1 })).data.subarray(0, 3)];
  }

  /** Saves build/screenshots/NAME.png, and returns its path. */
  async screenshot(name) {
    const folder = join(root, "build", "screenshots");
    mkdirSync(folder, { recursive: true });
    const path = join(folder, `${name}.png`);
    await this.page.screenshot({ path });
    return path;
  }
}
