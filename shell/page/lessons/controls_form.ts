// The builder's tick boxes for what a step hides and locks.

import type { DraftStep, PartEntry } from "#page-module";
import { tr } from "../../messages.ts";
import { element } from "../dom.ts";
import { type Form, fold, named } from "./form_parts.ts";

function tickCell(form: Form, step: DraftStep, control: PartEntry, list: "hide" | "lock"): Node {
  if (!(list === "hide" ? control.canHide : control.canLock)) return element("td");
  const box = element("input", { type: "checkbox", checked: step[list].includes(control.value) });
  box.onchange = () => {
    step[list] = step[list].filter((key) => key !== control.value);
    if (box.checked) step[list].push(control.value);
    form.save();
  };
  const part = control.label;
  const name = list === "hide" ? tr("Hide {part}", { part }) : tr("Lock {part}", { part });
  return element("td", {}, element("label", {}, named(name, box)));
}

function table(form: Form, step: DraftStep, controls: PartEntry[]): Node {
  const heads = [tr("Control"), tr("Hide"), tr("Lock")].map((text) =>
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
  return [part(true), fold(tr("More controls"), part(false))];
}
