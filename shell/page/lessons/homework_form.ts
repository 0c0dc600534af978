// The builder's fields for marks, tries, own samples and when to mark.

import type { Challenge, Draft } from "#page-module";
import { tr } from "../../messages.ts";
import { checkbox, element, field, select } from "../dom.ts";
import { type Form, fold, named } from "./form_parts.ts";

const usualTries = [1, 2, 3, 4, 5, 10];

/** For one step. */
export function marksFields(form: Form, challenge: Challenge): HTMLElement {
  const { mostMarks } = form.menus;
  const marks = element("input", { type: "number", min: "0", max: String(mostMarks), step: "any" });
  const show = (): void => {
    marks.value = String(challenge.marks);
  };
  marks.onchange = show;
  marks.oninput = () => {
    if (Number.isNaN(marks.valueAsNumber)) return;
    challenge.marks = Math.min(Math.max(marks.valueAsNumber, 0), mostMarks);
    form.save();
  };
  show();
  const limits = [...new Set([0, ...usualTries, challenge.mostTries])].map((limit) => ({
    value: String(limit),
    label: limit ? String(limit) : tr("No limit"),
  }));
  const tries = select(limits, String(challenge.mostTries), (value) => {
    challenge.mostTries = Number(value);
    form.save();
  });
  return element(
    "div",
    { className: "builder-pair" },
    field(tr("Marks"), marks),
    challenge.kind !== "open" && field(tr("Tries"), tries),
  );
}

const secrecy = (marking: Draft["marking"]): string =>
  marking === "later"
    ? tr(
        "The students' copy holds no answer key, so only your own copy can mark it. It cannot hide what the model itself would show.",
      )
    : tr(
        "Students get hints and see what is right. The answer key is inside their copy, where a determined student can read it.",
      );

/** For the whole lesson. */
export function homeworkFields(form: Form, draft: Draft, wasOpen: boolean): HTMLDetailsElement {
  const label = tr("Mark the answers");
  const ways = [
    { value: "at-once", label: tr("At once") },
    { value: "later", label: tr("Later") },
  ];
  const marking = select(ways, draft.marking, (value) => {
    draft.marking = value as Draft["marking"];
    form.rebuild(label);
  });
  const made = fold(
    tr("Homework"),
    field(label, named(label, marking), secrecy(draft.marking)),
    checkbox(tr("Each student gets their own sample"), draft.ownSamples, (checked) => {
      draft.ownSamples = checked;
      form.save();
    }),
    element(
      "p",
      { className: "muted" },
      tr("Their name picks the generated points and the split. Preview asks for any name."),
    ),
  );
  made.open = wasOpen;
  return made;
}
