// A DataFrame on its way to the screen, in a real JupyterLab: `node tests/bench/notebook.mjs`.
import { test } from "node:test";
import { Notebook, startLab } from "../notebook/jupyterlab.mjs";
import { installWheel } from "../notebook/wheel.mjs";
import { openHost } from "../support/host.mjs";

const notebookAt = await startLab(installWheel());
const setUp = "import numpy as np, pandas as pd\nfrom knn_playground import Playground";

for (const rows of [1_000, 100_000, 500_000]) {
  test(`${rows} x 10`, async (t) => {
    const frame = `frame = pd.DataFrame(np.random.default_rng(0).normal(size=(${rows}, 10)))
frame["y"] = np.where(frame[0] + frame[1] > 0, "a", "b")`;
    const cells = [`${setUp}\n${frame}`, "view = Playground(frame)\nview"];
    const host = await openHost(notebookAt(`rows-${rows}`, cells), { height: 1100 });
    const notebook = new Notebook(host.page);
    await notebook.connected();
    await notebook.run(0);
    const start = performance.now();
    await notebook.run(1);
    await host.frameOf(notebook.cell(1).locator("iframe:not([style*=opacity])"));
    t.diagnostic(
      `${Math.round(performance.now() - start)} ms from the cell to the settled picture`,
    );
    await host.page.context().close();
  });
}
