// Texts for people. core/text/message.hpp has the rules; here the values go by name.
//
//   tr("Row {row} has no {column}.", { row, column })
//   trCount("{count} row of {file}", "{count} rows of {file}", rows, { file })
//   trIn("verb", "Split")
//   const dark = trLater("Dark")     outside a function; `tr(dark)` when it is shown
//
// A text is one literal, however long, so that tsc can match its slots with the values.

/** A number is a count, and gets thousands separators. Pass any other number as text. */
type Value = string | number;

type SlotNames<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | SlotNames<Rest>
  : never;
type Values<Names extends string> = [Names] extends [never] ? [] : [Record<Names, Value>];
/** Refuses a text that is computed, which xgettext could not find. */
type Literal<Text> = string extends Text ? never : Text;

/** A text with no slots, to be translated each time that it is shown. */
export interface Phrase {
  readonly context: string;
  readonly english: string;
}

export type Translate = (
  context: string,
  english: string,
  plural: string,
  count: number,
  values: Record<string, Value>,
) => string;

/** For where the page's module is not: before it starts, in a worker, and in the library. */
let translate: Translate = (_context, english, plural, count, values) =>
  (plural && count !== 1 ? plural : english).replace(/\{(\w+)\}/g, (_slot, name) =>
    (values[name] ?? count).toLocaleString("en"),
  );

/** From now on, texts go through the core's catalogue. */
export function translateWith(core: Translate): void {
  translate = core;
}

export function tr(phrase: Phrase): string;
export function tr<Text extends string>(
  english: Literal<Text>,
  ...values: Values<SlotNames<Text>>
): string;
export function tr(text: Phrase | string, values = {}): string {
  const { context, english } = typeof text === "string" ? { context: "", english: text } : text;
  return translate(context, english, "", 0, values);
}

export function trIn<Text extends string>(
  context: string,
  english: Literal<Text>,
  ...[values]: Values<SlotNames<Text>>
): string {
  return translate(context, english, "", 0, values ?? {});
}

/** `count` chooses the form and fills `{count}`. The values are for the other slots of `many`. */
export function trCount<Text extends string>(
  one: string,
  many: Literal<Text>,
  count: number,
  ...[values]: Values<Exclude<SlotNames<Text>, "count">>
): string {
  return translate("", one, many, count, values ?? {});
}

export const trLaterIn = <Text extends string>(
  context: string,
  english: Literal<Text>,
): Phrase => ({ context, english });

export const trLater = <Text extends string>(english: Literal<Text>): Phrase => ({
  context: "",
  english,
});
