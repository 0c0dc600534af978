// A course site and the playground on two loopback ports, and so two origins.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import sirv from "sirv";
import { root } from "../../tools/process.mjs";
import { App, newContext } from "./page.mjs";
import { pickTool } from "./plot.mjs";

const cleanUps = [];
after(() => Promise.all(cleanUps.map((cleanUp) => cleanUp())));

/** An empty folder outside the checkout, removed when the test file ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "knn-"));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Serves `files`, a map from path to text that may grow, and then a folder. Gives the origin. */
export async function serve({ folder = join(root, "dist"), files = {}, headers = {} } = {}) {
  const fromFolder = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (request.url === "/favicon.ico") return response.writeHead(204).end();
    if (!(request.url in files)) return fromFolder(request, response);
    if (request.url.endsWith(".html"))
      response.setHeader("Content-Type", "text/html;charset=utf-8");
    response.end(files[request.url]);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  cleanUps.push(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** A page around the playground. Errors in it or in its frames fail `close`. */
export async function openHost(url, { context, ...options } = {}) {
  const page = await (context ?? (await newContext(options))).newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.stack));
  page.on("console", (line) => line.type() === "error" && problems.push(line.text()));
  // Frames that start together take turns, and a test machine may draw them in software.
  page.setDefaultTimeout(120_000);
  await page.goto(url);
  return {
    page,
    problems,
    /** The playground in the iframe at this position, also inside an element. */
    frame(position = 0) {
      return this.frameOf(page.locator("iframe").nth(position));
    },
    async frameOf(locator) {
      const element = await locator.elementHandle();
      const app = new FramedApp(page, element, await element.contentFrame());
      await app.started();
      return app;
    },
    /** Calls a method of the element at this position. */
    call: (position, method, ...args) =>
      page
        .locator("knn-playground")
        .nth(position)
        .evaluate((element, [name, values]) => element[name](...values), [method, args]),
    async close() {
      await (context ? page : page.context()).close();
      assert.deepEqual(problems, []);
    },
  };
}

/** Looks into a frame, and uses the mouse and keyboard of the page around it. */
class FramedApp extends App {
  constructor(page, element, frame) {
    const { mouse, keyboard } = page;
    super(Object.assign(frame, { mouse, keyboard, screenshot: (how) => page.screenshot(how) }));
    this.element = element;
  }

  async toClient(position) {
    const [x, y] = await super.toClient(position);
    const box = await this.element.boundingBox();
    const scale = box.width / (await this.element.evaluate((frame) => frame.offsetWidth));
    const border = await this.element.evaluate((frame) => frame.clientLeft);
    return [box.x + (x + border) * scale, box.y + (y + border) * scale];
  }
}

/** Picks Add, clicks on an empty corner of the plot, and checks that this added a point. */
export async function addPoint(app, inset = 0.04) {
  await pickTool(app, "Add");
  const { view, data } = await app.state();
  await app.clickAt([
    view.xMin + (view.xMax - view.xMin) * inset,
    view.yMax - (view.yMax - view.yMin) * 0.15,
  ]);
  assert.equal((await app.state()).data.y.length, data.y.length + 1);
}
