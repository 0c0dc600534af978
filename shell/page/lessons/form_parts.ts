// Inputs that write straight into an object.

import type { BuilderMenus } from "#page-module";
import { button, element } from "../dom.ts";
import type { Page } from "../page.ts";

export interface Form {
  readonly page: Page;
  readonly menus: BuilderMenus;
  /** Hands the edited objects to the core. */
  save(): void;
  /** Saves, builds the form again, and focuses the control with this `name`. */
  rebuild(focus: string): void;
}

/** One line, or `rows` lines. */
export function textInput<Key extends string>(
  form: Form,
  owner: Record<Key, string>,
  key: Key,
  rows = 1,
): HTMLInputElement | HTMLTextAreaElement {
  const input = rows > 1 ? element("textarea", { rows }) : element("input", { type: "text" });
  input.value = owner[key];
  input.maxLength = form.menus.longestText;
  input.autocomplete = "off";
  input.oninput = () => {
    owner[key] = input.value;
    form.save();
  };
  return input;
}

/** A text that may be a number, which the lesson keeps in a form that any language reads alike. */
export function numberInput<Key extends string>(
  form: Form,
  owner: Record<Key, string>,
  key: Key,
): HTMLInputElement | HTMLTextAreaElement {
  const { native } = form.page;
  const input = textInput(form, owner, key);
  input.value = native.numberToEdit(owner[key]);
  input.oninput = () => {
    owner[key] = native.numberToKeep(input.value);
    form.save();
  };
  return input;
}

/** Gives a control the name that is read out, and by which `Form.rebuild` finds it. */
export function named<Control extends HTMLElement>(name: string, control: Control): Control {
  control.ariaLabel = name;
  control.dataset.name = name;
  return control;
}

export function namedButton(label: string, onPress: () => void, name = label): HTMLButtonElement {
  return named(name, button(label, onPress));
}

export function fold(title: string, ...children: Node[]): HTMLDetailsElement {
  const inside = element("div", { className: "stack" }, ...children);
  return element("details", {}, element("summary", {}, title), inside);
}
