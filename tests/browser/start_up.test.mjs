import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { launch } from "../support/chromium.mjs";
import { newContext, openPage, pageFile, pageUrl } from "../support/page.mjs";

async function textOfPage(init, options) {
  const context = await newContext({ width: 500, height: 400, ...options });
  const page = await context.newPage();
  if (init) await page.addInitScript(init);
  await page.goto(pageUrl);
  const text = await page.locator(".message").innerText();
  await context.close();
  return text;
}

test("the page is a download of 1,200 KB at most", () => {
  const { length } = gzipSync(readFileSync(pageFile));
  assert.ok(length <= 1_200_000, `${length} bytes. docs/architecture.md says what keeps it small.`);
});

test("without scripts, a message says so", async () => {
  assert.match(await textOfPage(undefined, { javaScriptEnabled: false }), /needs JavaScript/);
});

test("without WebGL2, a message says so", async () => {
  const text = await textOfPage(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  assert.match(text, /needs WebGL2/);
});

test("without any WebAssembly, a message says so", async () => {
  assert.match(await textOfPage(() => delete window.WebAssembly), /needs WebAssembly with SIMD/);
});

test("where the WebAssembly does not compile, a message says so", async () => {
  const text = await textOfPage(() => {
    WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("unknown opcode 0xfd"));
  });
  assert.match(text, /needs WebAssembly with SIMD/);
});

function countWakeUps() {
  window.wakeUps = 0;
  window.nativeTimeout = setTimeout.bind(window);
  for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
    const schedule = window[name];
    window[name] = (callback, ...rest) =>
      schedule(
        (...values) => {
          window.wakeUps++;
          callback(...values);
        },
        ...rest,
      );
  }
}

test("an idle page draws no frames and runs no timers, and takes no focus", async () => {
  const app = await openPage({ width: 700, height: 450, init: countWakeUps });
  const wakeUpsInHalfASecond = () =>
    app.page.evaluate(async () => {
      const before = window.wakeUps;
      await new Promise((resolve) => window.nativeTimeout(resolve, 500));
      return window.wakeUps - before;
    });
  assert.equal(await app.page.evaluate(() => document.activeElement.tagName), "BODY");
  assert.equal(await app.page.title(), "k-NN Playground");
  await app.clickAt([0.5, 0.5]);
  await app.page.keyboard.press("Tab");
  await app.settled();
  // Saving the scene follows a change after a short delay.
  let wakeUps = await wakeUpsInHalfASecond();
  for (let tries = 0; wakeUps > 0 && tries < 4; tries++) wakeUps = await wakeUpsInHalfASecond();
  assert.equal(wakeUps + (await wakeUpsInHalfASecond()), 0);
  assert.ok((await app.page.evaluate(() => window.wakeUps)) > 0);
  await app.close();
});

for (const ratio of [1, 1.5, 2]) {
  test(`at a pixel ratio of ${ratio}, edges are one colour to each device pixel`, async (t) => {
    // An emulated ratio lays out in whole CSS pixels, and so resamples a canvas of an odd size.
    const dense = await launch(`--force-device-scale-factor=${ratio}`, "--window-size=701,451");
    t.after(() => dense.close());
    const app = await openPage({ context: await dense.newContext({ viewport: null }) });
    const size = await app.page.locator("#canvas").evaluate(({ width, height }) => [width, height]);
    // The page is smaller than the window where the browser has toolbars, even without a screen.
    const page = await app.page.evaluate(() => [visualViewport.width, visualViewport.height]);
    assert.deepEqual(size, [Math.round(page[0] * ratio), Math.round(page[1] * ratio)]);

    // Down across the rule under the top bar: the bar, the rule and the page, and nothing between.
    const { data, width, height } = await app.image({ x: 2, y: 46, width: 2, height: 8 });
    const reds = Array.from({ length: height }, (_, row) => data[row * width * 4]);
    assert.deepEqual([...new Set(reds)], [0xf7, 0xdd, 0xff]);
    await app.close();
  });
}

test("a host of the same origin can pass its own arrays to the page", async () => {
  const app = await openPage();
  const answers = await app.page.evaluate(() => {
    const other = document.body.appendChild(document.createElement("iframe")).contentWindow;
    const rows = (...values) => other.Array.of(...values.map((x) => other.Float64Array.of(x, x)));
    playground.setState({ k: 1, data: { X: rows(0, 9), y: other.Array.of("a", "b") } });
    return playground.predict(rows(8, 1));
  });
  assert.deepEqual(answers, ["b", "a"]);
  await app.close();
});
