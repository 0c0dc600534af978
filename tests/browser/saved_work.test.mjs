import assert from "node:assert/strict";
import { test } from "node:test";
import { addPoint, serve } from "../support/host.mjs";
import { myWork } from "../support/my_work.mjs";
import { newContext, openPage } from "../support/page.mjs";
import { csvOf, dropFile, reload, stateDigest } from "../support/sharing.mjs";

const url = `${await serve()}/index.html`;

test("a large table outlasts a reload and a closed tab, and so does a change at the last moment", async () => {
  const context = await newContext();
  const app = await openPage({ url, context });
  await dropFile(app, "big.csv", csvOf(100_000));
  await app.setState({ k: 1, testSize: 0.2 });
  const work = await stateDigest(app);
  assert.equal(work.rows, 100_000);
  await reload(app);
  assert.deepEqual(await stateDigest(app), work);

  await app.setState({ k: 2 });
  const reloaded = app.page.waitForEvent("load");
  await app.page.evaluate(() => {
    playground.setState({ k: 3 });
    location.reload();
  });
  await reloaded;
  await app.started();
  const later = await stateDigest(app);
  assert.deepEqual([later.rows, later.k], [100_000, 3]);
  await app.close();

  const next = await openPage({ url, context });
  assert.deepEqual(await stateDigest(next), later);
  await context.close();
});

test("a change made while a slow server answers a reload is kept, and a new link still opens", async () => {
  const app = await openPage({ url });
  await app.setState({ k: 2 });
  await app.page.waitForURL(/k=2/);
  const changed = app.page.waitForEvent("console", (line) => line.text() === "changed");
  await app.page.route(url, (route) => changed.then(() => route.continue()), { times: 1 });
  const reloaded = app.page.waitForEvent("load");
  await app.page.evaluate(async () => {
    location.reload();
    await new Promise((resolve) => setTimeout(resolve, 100));
    playground.setState({ k: 3 });
    while (!location.hash.includes("k=3")) await playground.settled();
    console.info("changed");
  });
  await reloaded;
  await app.started();
  assert.equal((await app.state()).k, 3);

  const replaced = app.page.waitForEvent("load");
  await app.page.evaluate(() => location.replace("?another#k=7"));
  await replaced;
  await app.started();
  assert.equal((await app.state()).k, 7);
  await app.close();
});

test("a reload in the middle of a drag gives the scene from before the drag", async () => {
  const app = await openPage();
  await addPoint(app);
  const before = await app.state();
  await app.drag(before.data.X[0], [5, 5], { release: false });
  assert.notDeepEqual((await app.state()).data, before.data);
  await reload(app);
  await app.page.mouse.up();
  await app.settled();
  assert.deepEqual(await app.state(), before);
  await app.close();
});

test("two tabs keep their own work, and a link destroys none of it", async () => {
  const context = await newContext();
  const first = await openPage({ url, context });
  await dropFile(first, "first.csv", csvOf(5000));
  const second = await openPage({ url, context });
  assert.equal((await second.state()).table.name, "first");
  await second.setState({ k: 21 });
  await first.setState({ k: 11 });
  await Promise.all([reload(first), reload(second)]);
  assert.deepEqual([(await first.state()).k, (await second.state()).k], [11, 21]);
  await Promise.all([first.close(), second.close()]);

  const hash = "dataset=moons&lock=k";
  const exercise = await openPage({ url, context, hash });
  await addPoint(exercise);
  const attempt = await exercise.state();
  await exercise.close();

  const plain = await openPage({ url, context });
  assert.equal((await plain.state()).k, 11);
  assert.deepEqual(await myWork(plain), [
    "Moons, 91 rows",
    "first, 5,000 rows",
    "first, 5,000 rows",
  ]);
  await plain.click("button", /^Open first/);
  assert.equal((await plain.state()).k, 21);

  const again = await openPage({ url, context, hash });
  assert.equal((await again.state()).data.y.length, attempt.data.y.length - 1);
  await again.click("button", "Continue that work");
  assert.deepEqual(await again.state(), attempt);
  await again.action("My work");
  await again.click("button", /^Delete Moons/);
  await again.click("button", "Delete");
  assert.equal(await again.find("listitem").count(), 2);
  await context.close();
});

test("a lesson goes on after a reload, and leaving it brings back the scene from before", async () => {
  const app = await openPage({ url });
  await addPoint(app);
  const own = await app.state();
  await app.page.goto(`${url}#lesson=overfitting`);
  await app.click("radio", "Each point is its own nearest neighbour");
  await app.click("button", "Check");
  await reload(app);
  assert.match(await app.page.locator("#lesson").innerText(), /looks up the answer/);
  await app.click("button", /^Leave/);
  assert.deepEqual(await app.state(), own);
  await app.close();
});

const storageFaults = {
  blocked: () => {
    for (const name of ["indexedDB", "sessionStorage", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  },
  full: () => {
    const { put } = IDBObjectStore.prototype;
    let room = 6;
    IDBObjectStore.prototype.put = function (...values) {
      const request = put.apply(this, values);
      // As when the quota is reached: the request is taken, and the transaction fails.
      if (room-- <= 0) this.transaction.abort();
      return request;
    };
  },
};

for (const [fault, init] of Object.entries(storageFaults)) {
  test(`with storage ${fault}, the address keeps a small scene and a big one gets a warning`, async () => {
    const app = await openPage({ url, init });
    await addPoint(app);
    await app.setState({ k: 9 });
    const work = await app.state();
    assert.equal(await app.notice(), "");
    await app.page.waitForURL(/k=9/);
    await reload(app);
    assert.deepEqual(await app.state(), work);

    await dropFile(app, "big.csv", csvOf(5000));
    await app.setState({ k: 3 });
    await app.page.getByText("cannot keep your work").waitFor();
    assert.equal((await app.state()).data.y.length, 5000);
    await app.close();
  });
}
