// Input waits for the next frame, but a script's change is made at once. They must keep their order.
import assert from "node:assert/strict";
import { after, before, beforeEach, test } from "node:test";
import { openPage } from "../support/page.mjs";

let app;
before(async () => {
  app = await openPage();
});
beforeEach(() => app.setState({ k: 5 }));
after(() => app.close());

/** Within one task: presses keys on the slider of k, calls `setState`, and presses more keys. */
async function kAfter(earlier, patch, later) {
  await app.find("slider", "Neighbours (k)").evaluate(
    (slider, steps) => {
      for (const step of steps) {
        if (typeof step !== "string") window.playground.setState(step);
        else slider.dispatchEvent(new KeyboardEvent("keydown", { key: step, bubbles: true }));
      }
    },
    [...earlier, patch, ...later],
  );
  await app.settled();
  return (await app.state()).k;
}

test("keys pressed before setState do not change what it sets", async () => {
  assert.equal(await kAfter(["ArrowRight"], { k: 20 }, []), 20);
  assert.equal(await kAfter(["Home", "End", "ArrowLeft"], { k: 9 }, []), 9);
});

test("they still count, and so do keys pressed after it", async () => {
  assert.equal(await kAfter(["Home", "ArrowRight"], { shading: true }, []), 2);
  assert.equal(await kAfter(["Home"], { k: 20 }, ["ArrowRight"]), 21);
});
