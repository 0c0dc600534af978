// The builder's fields for a step's question or goal.

import type { Challenge, Condition, Option } from "#page-module";
import { tr } from "../../messages.ts";
import { closeButton } from "../dialog.ts";
import { checkbox, element, field, row, select } from "../dom.ts";
import { type Form, fold, named, namedButton, numberInput, textInput } from "./form_parts.ts";
import { marksFields } from "./homework_form.ts";

interface ItemWords {
  add: string;
  name(number: number): string;
  remove(number: number): string;
}

const choiceWords = (): ItemWords => ({
  add: tr("Add a choice"),
  name: (number) => tr("Choice {number}", { number }),
  remove: (number) => tr("Remove choice {number}", { number }),
});
const conditionWords = (): ItemWords => ({
  add: tr("Add a condition"),
  name: (number) => tr("Condition {number}", { number }),
  remove: (number) => tr("Remove condition {number}", { number }),
});

/** A box for each item, with buttons to remove it and to add another. */
function itemList<Item>(
  form: Form,
  words: ItemWords,
  items: Item[],
  blank: () => Item,
  fields: (form: Form, item: Item, number: number, name: string) => [Node, ...Node[]],
): Node[] {
  const boxes = items.map((item, index) => {
    const remove = closeButton(words.remove(index + 1), () => {
      items.splice(index, 1);
      form.rebuild(words.add);
    });
    const [first, ...rest] = fields(form, item, index + 1, words.name(index + 1));
    const top = element("div", { className: "builder-item-top" }, first, remove);
    return element("div", { className: "builder-item stack" }, top, ...rest);
  });
  const add = namedButton(words.add, () => {
    items.push(blank());
    form.rebuild(words.name(items.length));
  });
  add.disabled = items.length >= form.menus.mostChoices;
  return [...boxes, row(add)];
}

const blankOption = (): Option => ({ text: "", right: false, feedback: "" });
const blankCondition = (): Condition => ({
  variable: "validatedScore",
  relation: "at-least",
  bound: "",
  hint: "",
});

function optionFields(form: Form, option: Option, number: number, name: string): [Node, ...Node[]] {
  const text = named(name, textInput(form, option, "text"));
  text.placeholder = name;
  const feedback = named(
    tr("Feedback on choice {number}", { number }),
    textInput(form, option, "feedback"),
  );
  feedback.placeholder = tr("Feedback (optional)");
  const right = checkbox(tr("Choice {number} is right", { number }), option.right, (checked) => {
    option.right = checked;
    form.save();
  });
  return [text, feedback, right];
}

function conditionFields(
  form: Form,
  condition: Condition,
  number: number,
  name: string,
): [Node, ...Node[]] {
  const menu = (key: "variable" | "relation", choices: { value: string; label: string }[]) => {
    // A lesson file may hold a figure with settings of its own, which no menu lists.
    const listed = choices.some(({ value }) => value === condition[key]);
    const all = listed ? choices : [...choices, { value: condition[key], label: condition[key] }];
    return select(all, condition[key], (value) => {
      Object.assign(condition, { [key]: value });
      form.save();
    });
  };
  const relation = named(
    tr("Comparison in condition {number}", { number }),
    menu("relation", form.menus.relations),
  );
  const bound = named(
    tr("Value in condition {number}", { number }),
    numberInput(form, condition, "bound"),
  );
  bound.placeholder = tr("such as 0.9");
  const pair = element("div", { className: "builder-pair" }, relation, bound);
  return [named(name, menu("variable", form.menus.variables)), pair];
}

function kindFields(form: Form, challenge: Challenge): Node[] {
  switch (challenge.kind) {
    case "choice":
      return itemList(form, choiceWords(), challenge.options, blankOption, optionFields);
    case "goal":
      return itemList(
        form,
        conditionWords(),
        challenge.conditions,
        blankCondition,
        conditionFields,
      );
    case "number":
      return [
        field(
          tr("Right answer"),
          numberInput(form, challenge, "answer"),
          tr(
            "A number, or a figure such as {example}. A figure follows the student's scene: lock what must not change.",
            { example: "{prediction}" },
          ),
        ),
        field(
          tr("Margin"),
          numberInput(form, challenge, "within"),
          tr("How far off an answer may be."),
        ),
      ];
    case "prediction":
      return [
        element(
          "p",
          { className: "muted" },
          tr(
            "Pin the probe in this step's scene. The regions and the verdict stay hidden until the guess is right.",
          ),
        ),
      ];
    default:
      return [];
  }
}

export function challengeFields(
  form: Form,
  { challenge, lock }: { challenge: Challenge; lock: string[] },
  givesFeedback: boolean,
): Node[] {
  const kindLabel = tr("The student has to");
  const kind = select(form.menus.kinds, challenge.kind, (value) => {
    challenge.kind = value as Challenge["kind"];
    if (value === "choice" && !challenge.options[0])
      challenge.options = [blankOption(), blankOption()];
    if (value === "goal" && !challenge.conditions[0]) challenge.conditions = [blankCondition()];
    // A student who could move the probe could choose an easier question.
    if (value === "prediction" && !lock.includes("probe")) lock.push("probe");
    form.rebuild(kindLabel);
  });
  const menu = field(kindLabel, named(kindLabel, kind));
  if (challenge.kind === "none") return [menu];
  const feedback = [
    field(tr("Hint after a wrong answer"), textInput(form, challenge, "hint", 2)),
    field(tr("Explanation at the end"), textInput(form, challenge, "explanation", 2)),
  ];
  return [
    menu,
    field(
      challenge.kind === "goal" ? tr("Goal") : tr("Question"),
      textInput(form, challenge, "text", 2),
    ),
    ...kindFields(form, challenge),
    marksFields(form, challenge),
    ...(givesFeedback
      ? [fold(tr("Feedback"), ...feedback.slice(challenge.kind === "open" ? 1 : 0))]
      : []),
  ];
}
