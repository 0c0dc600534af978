// The main job, an import, saved work and a link in Firefox and WebKitGTK: `npm run test:engines`.
// Screenshots go to build/screenshots.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { By, Key, until } from "selenium-webdriver";
import { root } from "../../tools/process.mjs";
import { serve } from "../support/host.mjs";
import { assertPictureIsModel } from "../support/plot.mjs";
import { dispatchDrop } from "../support/sharing.mjs";
import { fruitFile } from "../support/tables.mjs";
import { engines, launch } from "./browsers.mjs";

/** As much of the `App` of support/page.mjs as these tests need, over WebDriver. */
class DrivenApp {
  constructor(driver, engine) {
    Object.assign(this, { driver, engine });
    this.page = {
      evaluate: (work, value) => driver.executeScript(work, value),
      mouse: { move: (...place) => this.#moved(driver.actions(), place).perform() },
    };
  }

  #moved(actions, [x, y]) {
    return actions.move({ x: Math.round(x), y: Math.round(y) });
  }

  async open(url) {
    await this.driver.get("about:blank");
    await this.driver.get(url);
    await this.started();
  }

  async started() {
    await this.driver.wait(() => this.page.evaluate(() => "playground" in window), 60_000);
    await this.settled();
  }

  call(method, value) {
    return this.driver.executeScript(
      (name, given) => window.playground[name](given),
      method,
      value,
    );
  }

  settled = () => this.call("settled");
  state = () => this.call("getState");
  toClient = (position) => this.call("toClient", position);

  find(_role, name) {
    const found = this.driver.findElement(By.css(`[aria-label="${name}"]:not([role=group])`));
    return { boundingBox: () => found.getRect() };
  }

  async dragClient(from, to = from) {
    await this.#moved(this.#moved(this.driver.actions(), from).press(), to).release().perform();
    await this.settled();
  }

  async click(locator) {
    const { x, y, width, height } = await this.driver
      .wait(until.elementLocated(locator), 20_000)
      .getRect();
    await this.dragClient([x + width / 2, y + height / 2]);
  }

  async image() {
    return PNG.sync.read(Buffer.from(await this.driver.takeScreenshot(), "base64"));
  }

  async screenshot(name) {
    const folder = join(root, "build", "screenshots");
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      join(folder, `${this.engine}-${name}.png`),
      await this.driver.takeScreenshot(),
      "base64",
    );
  }
}

const species = ["setosa", "versicolor", "virginica"];

for (const engine of engines) {
  test(engine, async (t) => {
    const url = `${await serve()}/index.html`;
    const app = new DrivenApp(await launch(t, engine), engine);
    t.diagnostic(`Version ${(await app.driver.getCapabilities()).getBrowserVersion()}`);

    await t.test(
      "a point is placed and dragged, k and the metric change, and the picture is the model",
      async () => {
        await app.open(`${url}#dataset=iris`);
        await app.click(By.css("[aria-label=Add]"));
        const { view, data } = await app.state();
        const at = (across, up) => [
          view.xMin + (view.xMax - view.xMin) * across,
          view.yMin + (view.yMax - view.yMin) * up,
        ];
        await app.dragClient(await app.toClient(at(0.15, 0.9)));
        await app.dragClient(await app.toClient(at(0.15, 0.9)), await app.toClient(at(0.8, 0.1)));
        await app.click(By.css("input[aria-label='Neighbours (k)']"));
        await app.driver
          .actions()
          .keyDown(Key.CONTROL)
          .sendKeys("a")
          .keyUp(Key.CONTROL)
          .sendKeys("1", Key.ENTER)
          .perform();
        await app.driver.findElement(By.css("select[aria-label=Metric]")).sendKeys("Man");
        await app.settled();

        const after = await app.state();
        assert.deepEqual(
          [after.k, after.metric, after.data.y.length],
          [1, "manhattan", data.y.length + 1],
        );
        for (const [axis, value] of at(0.8, 0.1).entries()) {
          assert.ok(Math.abs(after.data.X.at(-1)[axis] - value) < 0.02);
        }
        await assertPictureIsModel(app, species);
        await app.screenshot("main");
      },
    );

    await t.test("a file is imported", async () => {
      await app.driver.executeScript(
        `(${dispatchDrop})(new File([arguments[0]], "fruit.txt"))`,
        fruitFile(),
      );
      await app.settled();
      await app.screenshot("import");
      await app.click(By.xpath("//dialog//button[.='Import']"));
      const { data } = await app.state();
      assert.deepEqual([data.X.length, data.X[0].length], [48, 4]);
    });

    await t.test(
      "saved work outlasts other data and a new visit, and opens from My work",
      async () => {
        const imported = await app.state();
        await app.call("setState", { dataset: "wine" });
        await app.settled();
        await app.open(url);
        assert.equal((await app.state()).dataset, "wine");
        await app.click(By.css("[aria-label='My work']"));
        await app.settled();
        await app.screenshot("my-work");
        const names = await app.driver.findElements(By.css("dialog li strong"));
        assert.deepEqual(await Promise.all(names.map((name) => name.getText())), ["fruit", "Iris"]);
        await app.click(By.css("[aria-label='Open fruit']"));
        assert.deepEqual(await app.state(), imported);

        await app.call("setState", { k: 7 });
        await app.settled();
        await app.driver.navigate().refresh();
        await app.started();
        assert.deepEqual(await app.state(), { ...imported, k: 7 });
      },
    );

    await t.test("its link restores the scene", async () => {
      const [link, { data, k }] = [await app.call("toLink"), await app.state()];
      // Another origin, so that nothing comes from saved work.
      await app.open(link.replace(url, `${await serve()}/index.html`));
      const opened = await app.state();
      assert.deepEqual([opened.data, opened.k], [data, k]);
      await app.screenshot("link");
    });
  });
}
