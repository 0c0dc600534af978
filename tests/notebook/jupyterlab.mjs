// A real JupyterLab on a loopback port, and a notebook in it that is used with mouse and keyboard.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { environment } from "../../tools/toolchain.mjs";

/** Gives a function that writes a notebook with these cells, and returns its address. */
export async function startLab({ folder, python }) {
  const home = Object.fromEntries(
    ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR"].map((name) => [
      name,
      join(folder, `.${name}`),
    ]),
  );
  const shared = join(environment("notebook"), "share", "jupyter");
  const env = {
    ...process.env,
    ...home,
    JUPYTER_PATH: shared,
    JUPYTERLAB_DIR: join(shared, "lab"),
  };
  const inFolder = { cwd: folder, env };
  execFileSync(python, ["-m", "ipykernel", "install", "--user", "--name=wheel"], inFolder);
  // JupyterLab must ask nobody for news, and lay no such question over the notebook.
  const settings = join(
    home.JUPYTER_CONFIG_DIR,
    "lab/user-settings/@jupyterlab/apputils-extension",
  );
  mkdirSync(settings, { recursive: true });
  writeFileSync(join(settings, "notification.jupyterlab-settings"), '{ "fetchNews": "false" }');
  const options = [
    ...["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0", "--expose-app-in-browser"],
    ...["--LabApp.news_url=", "--LabApp.extension_manager=readonly"],
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
  ];
  const lab = spawn(python, ["-m", "jupyterlab", ...options], inFolder);
  const ended = once(lab, "exit");
  after(() => lab.kill() && ended);
  let log = "";
  const [, origin, token] = await new Promise((resolve, reject) => {
    ended.then(() => reject(new Error(log)));
    lab.stderr.on("data", (text) => {
      log += text;
      const found = log.match(/(http:\/\/127\.0\.0\.1:[1-9]\d*)\/lab\?token=(\w+)\s/);
      if (found) resolve(found);
    });
  });
  return (name, sources) => {
    const cells = sources.map((source, id) => ({
      cell_type: "code",
      id: `cell-${id}`,
      source: source.trim(),
      metadata: {},
      outputs: [],
      execution_count: null,
    }));
    const metadata = { kernelspec: { name: "wheel", display_name: "Python 3" } };
    const notebook = { cells, metadata, nbformat: 4, nbformat_minor: 5 };
    writeFileSync(join(folder, `${name}.ipynb`), JSON.stringify(notebook));
    return `${origin}/doc/tree/${name}.ipynb?token=${token}`;
  };
}

export class Notebook {
  constructor(page) {
    this.page = page;
  }

  async connected() {
    await this.page.waitForFunction(
      () =>
        window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === "idle",
    );
  }

  cell(position) {
    return this.page.locator(".jp-CodeCell").nth(position);
  }

  /** With Ctrl+Enter, and waits for its end. */
  async run(position) {
    const editor = this.cell(position).locator(".cm-content");
    await editor.click();
    await editor.press("Control+Enter");
    await this.ran(position);
  }

  ran(position) {
    return this.cell(position)
      .locator(".jp-InputPrompt", { hasText: /\[\d+\]/ })
      .waitFor();
  }

  /** What the code prints in the notebook's kernel, or its exception. */
  python(code) {
    return this.page.evaluate(async (source) => {
      const { kernel } = window.jupyterapp.shell.currentWidget.sessionContext.session;
      const future = kernel.requestExecute({ code: source, store_history: false });
      let printed = "";
      future.onIOPub = ({ content }) => {
        printed += content.text ?? (content.ename ? `${content.ename}: ${content.evalue}` : "");
      };
      await future.done;
      return printed.trim();
    }, code);
  }

  /** Waits until the expression is true: the page and the kernel tell each other in their own time. */
  async until(expression) {
    const deadline = Date.now() + 60_000;
    for (;;) {
      const last = await this.python(`print(${expression})`);
      if (last === "True") return;
      if (Date.now() > deadline) throw new Error(`${expression} stays ${last}`);
      await this.page.waitForTimeout(50);
    }
  }

  command(name, values) {
    return this.page.evaluate(
      ([id, args]) => window.jupyterapp.commands.execute(id, args).then(() => {}),
      [name, values],
    );
  }
}
