// The HTML element that stands for each kind of twin.
import type { Twin } from "#page-module";
import { element } from "../dom.ts";

/** The twin that an element last showed. */
export const twinOf = new WeakMap<EventTarget, Twin>();

const tags: Record<string, keyof HTMLElementTagNameMap> = {
  button: "button",
  menubutton: "button",
  picker: "button",
  radio: "button",
  tab: "button",
  switch: "button",
  checkbox: "button",
  combobox: "select",
  textbox: "input",
  spinbutton: "input",
  heading: "h2",
  paragraph: "p",
  table: "table",
  row: "tr",
  cell: "td",
  rowheader: "th",
  columnheader: "th",
};
const ariaRoles: Record<string, string> = {
  menubutton: "button",
  picker: "combobox",
  scroller: "region",
};

/** These hold their words. The others are named by a label. */
const worded = new Set([
  "paragraph",
  "heading",
  "note",
  "listitem",
  "cell",
  "rowheader",
  "columnheader",
]);

export function createElement({ role }: Twin): HTMLElement {
  const made = element(tags[role] ?? "div", { role: ariaRoles[role] ?? role, className: "twin" });
  if (made instanceof HTMLInputElement) {
    Object.assign(made, { autocomplete: "off", spellcheck: false, enterKeyHint: "done" });
    made.toggleAttribute("data-clean", true);
  }
  // With the role spelt out, a dropdown would have to state what the browser already knows.
  if (role === "combobox") made.role = null;
  if (role === "menubutton") made.ariaHasPopup = "menu";
  // Its dialog is modal, so nobody meets it while it is expanded.
  if (role === "picker") Object.assign(made, { ariaHasPopup: "dialog", ariaExpanded: "false" });
  // Safari focuses a button on a click, and reaches it by Tab, only if it has a tab index.
  if (role === "slider" || role === "application" || made instanceof HTMLButtonElement)
    made.tabIndex = 0;
  return made;
}

function setAttributes(target: HTMLElement, twin: Twin, old: Twin | undefined): void {
  for (const [name] of old?.attributes ?? []) {
    if (!twin.attributes.some(([kept]) => kept === name)) target.removeAttribute(name);
  }
  if (twin.help !== (old?.help ?? "")) target.ariaDescription = twin.help || null;
  for (const [name, value] of twin.attributes) {
    if (target.getAttribute(name) !== value) target.setAttribute(name, value);
  }
  if (twin.role === "radio" || twin.role === "tab") {
    const chosen = (target.ariaChecked ?? target.ariaSelected) === "true";
    target.toggleAttribute("data-chosen", chosen);
  }
}

function setChoices(select: HTMLSelectElement, twin: Twin, old: Twin | undefined): void {
  if (String(twin.choices) !== String(old?.choices)) {
    const options = twin.choices.map(([label, help]) => {
      const option = element("option", {}, label);
      if (help) option.dataset.help = help;
      return option;
    });
    select.replaceChildren(...options);
  }
}

/** Puts a field or a dropdown back to what the canvas shows, unless someone is typing in it. */
export function showValue(target: EventTarget | null): void {
  const twin = target && twinOf.get(target);
  if (!twin) return;
  if (target instanceof HTMLSelectElement && target.selectedIndex !== Number(twin.value)) {
    target.selectedIndex = Number(twin.value);
  } else if (target instanceof HTMLInputElement && target.hasAttribute("data-clean")) {
    if (target.value !== twin.value) target.value = twin.value;
    target.readOnly = target.ariaDisabled === "true";
  }
}

const pixels = (size: number): string => `calc(${size.toFixed(2)} * var(--px))`;

export function updateElement(target: HTMLElement, twin: Twin): void {
  const old = twinOf.get(target);
  twinOf.set(target, twin);
  if (twin.name !== (old?.name ?? "")) {
    if (worded.has(twin.role)) target.textContent = twin.name;
    else target.ariaLabel = twin.name;
  }
  if (twin.role === "picker") target.textContent = twin.value;
  setAttributes(target, twin, old);
  if (target instanceof HTMLSelectElement) setChoices(target, twin, old);
  showValue(target);

  if (String(twin.rect) !== String(old?.rect)) {
    const [left, top, width, height] = twin.rect.map(pixels);
    Object.assign(target.style, { left, top, width, height });
  }
  if (String(twin.content) !== String(old?.content ?? [0, 0])) {
    target.style.setProperty("--content-width", pixels(twin.content[0]));
    target.style.setProperty("--content-height", pixels(twin.content[1]));
    target.classList.toggle("scrolls", twin.content[0] + twin.content[1] > 0);
  }
  const cursor = target.dataset.cursor;
  if (cursor) target.style.cursor = cursor;
}
