// The front end of the Python package, as anywidget takes it: the whole page, in a frame.
import pageSource from "#page-source";
import { Connection } from "../embed/connection.ts";
import type { Model, Scene } from "./document.ts";
import { Kernel } from "./kernel.ts";
import { followTheme, passShortcuts } from "./manners.ts";
import { Sync } from "./sync.ts";

function show(model: Model, kernel: Kernel, el: HTMLElement): () => void {
  const address = URL.createObjectURL(new Blob([pageSource], { type: "text/html" }));
  const frame = document.createElement("iframe");
  frame.title = "k-nearest neighbours playground";
  frame.allow = "clipboard-write";
  frame.src = `${address}#save=off&receive=imports`;
  // Unseen until it shows the widget's scene, and not the page's own first screen.
  frame.style.cssText = "display: block; width: 100%; height: 640px; border: 0; opacity: 0";
  const refusal = document.createElement("p");
  refusal.role = "alert";
  refusal.hidden = true;
  const box = document.createElement("div");
  box.append(refusal, frame);

  let wantedHeight = 640;
  const resize = (): void => {
    frame.style.height = `${model.get("height") ?? wantedHeight}px`;
  };
  const page = new Connection(frame, {
    onEvent(type) {
      if (type !== "ready") return sync.update();
      reportTheme();
      setLanguage();
      sync.restart();
    },
    onHeight(height) {
      wantedHeight = height;
      resize();
    },
  });
  const reportTheme = followTheme(
    box,
    (isDark) => void page.call("setDark", isDark).catch(() => {}),
  );
  const refused = (message: string): void =>
    void Object.assign(refusal, { textContent: message, hidden: !message });
  const setLanguage = (): void => {
    const lang = model.get("lang");
    if (lang) page.call("setState", { lang }).catch((error: Error) => refused(error.message));
  };
  const sync = new Sync(model, kernel, page, {
    opened: () => frame.style.removeProperty("opacity"),
    refused,
  });
  const traits = ["_scene", ...Object.keys((model.get("_scene") as Scene).settings)];
  for (const name of traits) model.on(`change:${name}`, sync.update);
  model.on("change:height", resize);
  model.on("change:lang", setLanguage);
  passShortcuts(frame, box);
  resize();
  el.append(box);

  return () => {
    for (const name of traits) model.off(`change:${name}`, sync.update);
    model.off("change:height", resize);
    model.off("change:lang", setLanguage);
    page.close();
    box.remove();
    URL.revokeObjectURL(address);
  };
}

export default () => {
  let kernel: Kernel;
  return {
    initialize({ model }: { model: Model }): void {
      kernel = new Kernel(model);
    },
    render: ({ model, el }: { model: Model; el: HTMLElement }) => show(model, kernel, el),
  };
};
