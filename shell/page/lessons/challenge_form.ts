// The builder's fields for a step's question or goal.

import type { Challenge, Condition, Option } from "#page-module";
import { closeButton } from "../dialog.ts";
import { checkbox, element, field, row, select } from "../dom.ts";
import { type Form, fold, named, namedButton, textInput } from "./form_parts.ts";

const kindLabel = "The student has to";

/** A box for each item, with buttons to remove it and to add another. */
function itemList<Item>(
  form: Form,
  noun: string,
  items: Item[],
  blank: () => Item,
  fields: (item: Item, name: string) => [Node, ...Node[]],
): Node[] {
  const addLabel = `Add a ${noun.toLowerCase()}`;
  const boxes = items.map((item, index) => {
    const name = `${noun} ${index + 1}`;
    const remove = closeButton(`Remove ${name.toLowerCase()}`, () => {
      items.splice(index, 1);
      form.rebuild(addLabel);
    });
    const [first, ...rest] = fields(item, name);
    const top = element("div", { className: "builder-item-top" }, first, remove);
    return element("div", { className: "builder-item stack" }, top, ...rest);
  });
  const add = namedButton(addLabel, () => {
    items.push(blank());
    form.rebuild(`${noun} ${items.length}`);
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

function optionFields(form: Form, option: Option, name: string): [Node, ...Node[]] {
  const text = named(name, textInput(form, option, "text"));
  text.placeholder = name;
  const feedback = named(`Feedback on ${name.toLowerCase()}`, textInput(form, option, "feedback"));
  feedback.placeholder = "Feedback (optional)";
  const right = checkbox(`${name} is right`, option.right, (checked) => {
    option.right = checked;
    form.save();
  });
  return [text, feedback, right];
}

function conditionFields(form: Form, condition: Condition, name: string): [Node, ...Node[]] {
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
    `Comparison in ${name.toLowerCase()}`,
    menu("relation", form.menus.relations),
  );
  const bound = named(`Value in ${name.toLowerCase()}`, textInput(form, condition, "bound"));
  bound.placeholder = "such as 0.9";
  const pair = element("div", { className: "builder-pair" }, relation, bound);
  return [named(name, menu("variable", form.menus.variables)), pair];
}

function kindFields(form: Form, challenge: Challenge): Node[] {
  switch (challenge.kind) {
    case "choice":
      return itemList(form, "Choice", challenge.options, blankOption, (option, name) =>
        optionFields(form, option, name),
      );
    case "goal":
      return itemList(form, "Condition", challenge.conditions, blankCondition, (condition, name) =>
        conditionFields(form, condition, name),
      );
    case "number":
      return [
        field(
          "Right answer",
          textInput(form, challenge, "answer"),
          "A number, or a figure such as {prediction}.",
        ),
        field("Margin", textInput(form, challenge, "within"), "How far off an answer may be."),
      ];
    case "prediction":
      return [
        element(
          "p",
          { className: "muted" },
          "Pin the probe in this step's scene. The regions and the verdict stay hidden until the guess is right.",
        ),
      ];
    default:
      return [];
  }
}

export function challengeFields(form: Form, challenge: Challenge): Node[] {
  const kind = select(form.menus.kinds, challenge.kind, (value) => {
    challenge.kind = value as Challenge["kind"];
    if (value === "choice" && !challenge.options[0])
      challenge.options = [blankOption(), blankOption()];
    if (value === "goal" && !challenge.conditions[0]) challenge.conditions = [blankCondition()];
    form.rebuild(kindLabel);
  });
  const menu = field(kindLabel, named(kindLabel, kind));
  if (challenge.kind === "none") return [menu];
  const feedback = [
    field("Hint after a wrong answer", textInput(form, challenge, "hint", 2)),
    field("Explanation at the end", textInput(form, challenge, "explanation", 2)),
  ];
  return [
    menu,
    field(challenge.kind === "goal" ? "Goal" : "Question", textInput(form, challenge, "text", 2)),
    ...kindFields(form, challenge),
    fold("Feedback", ...feedback.slice(challenge.kind === "open" ? 1 : 0)),
  ];
}
