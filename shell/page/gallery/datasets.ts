// The dialog behind the Data set control: a list box of pictures.
import { tr } from "../../messages.ts";
import { openDialog } from "../dialog.ts";
import { element, freshId } from "../dom.ts";
import type { Page } from "../page.ts";
import { Pictures } from "./pictures.ts";

/** Arrow keys go the way they point, and a letter goes to the next name that starts with it. */
function optionAfter(key: string, options: HTMLElement[], here: number): HTMLElement | undefined {
  const across = options.filter(({ offsetTop }) => offsetTop === options[0]?.offsetTop).length;
  const places: Record<string, number> = {
    ArrowRight: here + 1,
    ArrowLeft: here - 1,
    ArrowDown: Math.min(here + across, options.length - 1),
    ArrowUp: here - across,
    Home: 0,
    End: options.length - 1,
  };
  const place = places[key];
  if (place !== undefined) return options[place] ?? options[here];
  const onwards = [...options.slice(here + 1), ...options.slice(0, here)];
  return onwards.find(({ ariaLabel }) => ariaLabel?.[0]?.toLowerCase() === key.toLowerCase());
}

function openDatasets(page: Page): void {
  const pictures = new Pictures(page, page.native.datasetThumbnail);
  const caption = element("p", { className: "gallery-caption muted", ariaHidden: "true" });
  const options = page.native.datasetCards().map(({ key, title, summary, current }) => {
    const about = element("span", { className: "gallery-about muted", id: freshId() }, summary);
    const option = element(
      "div",
      {
        className: "gallery-card",
        role: "option",
        ariaLabel: title,
        ariaSelected: String(current),
        tabIndex: current ? 0 : -1,
        autofocus: current,
      },
      pictures.frame(key),
      element("strong", {}, title),
      about,
    );
    option.setAttribute("aria-describedby", about.id);
    option.onfocus = option.onpointerenter = () =>
      caption.replaceChildren(element("strong", {}, title), " ", summary);
    option.onclick = () => {
      dialog.close();
      page.native.pickDataset(key);
      page.wake();
    };
    return option;
  });
  const list = element(
    "div",
    { className: "gallery datasets", role: "listbox", ariaLabel: tr("Data set") },
    ...options,
  );
  list.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const option = event.target as HTMLElement;
    const picks = event.key === "Enter" || event.key === " ";
    const next = optionAfter(event.key, options, options.indexOf(option as HTMLDivElement));
    if (picks || next) event.preventDefault();
    if (picks) option.click();
    else next?.focus();
  };
  const dialog = openDialog({ title: tr("Pick a data set"), wide: true, body: [list] });
  dialog.body.after(caption);
  pictures.drawIn(dialog);
}

export function installDatasets(page: Page): void {
  page.onRequest("dataset", () => openDatasets(page));
}
