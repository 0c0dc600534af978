// The builder's tick boxes for what a step hides and locks.

import type { DraftStep, PartEntry } from "#page-module";
import { element } from "../dom.ts";
import { type Form, fold, named } from "./form_parts.ts";

const verbs = { hide: "Hide", lock: "Lock" } as const;

function tickCell(form: Form, step: DraftStep, control: PartEntry, list: "hide" | "lock"): Node {
  if (!(list === "hide" ? control.canHide : control.canLock)) return element("td");
  const box = element("input", { type: "checkbox", checked: step[list].includes(control.value) });
  box.onchange = () => {
    step[list] = step[list].filter((key) => key !== control.value);
    if (box.checked) step[list].push(control.value);
    form.save();
  };
  return element("td", {}, element("label", {}, named(`${verbs[list]} ${control.label}`, box)));
}

function table(form: Form, step: DraftStep, controls: PartEntry[]): Node {
  const heads = ["Control", ...Object.values(verbs)].map((text) =>
    element("th", { scope: "col" }, text),
  );
  const rows = controls.map((control) =>
    element(
      "tr",
      {},
      element("th", { scope: "row", title: control.help }, control.label),
      tickCell(form, step, control, "hide"),
      tickCell(form, step, control, "lock"),
    ),
  );
  const head = element("thead", {}, element("tr", {}, ...heads));
  return element("table", { className: "builder-controls" }, head, element("tbody", {}, ...rows));
}

export function controlFields(form: Form, step: DraftStep): Node[] {
  const part = (common: boolean): Node =>
    table(
      form,
      step,
      form.menus.parts.filter((entry) => entry.common === common),
    );
  return [part(true), fold("More controls", part(false))];
}
