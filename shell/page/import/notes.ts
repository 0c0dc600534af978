// Notes on a file, each with the button of its remedy.
import type { Remedy } from "#page-module";
import { trCount } from "../../messages.ts";
import type { ReadTableOptions, TableNote } from "../../tables/types.ts";
import { button, element, stack } from "../dom.ts";

const notesShown = 8;

type Note = TableNote & { remedy?: Remedy };

/** Doubtful ones first, and the tail of a long list folded away. Remedies need `apply`. */
export function noteList(notes: Note[], apply?: (remedy: Remedy) => void): HTMLElement[] {
  const line = ({ text, doubtful, remedy }: Note): HTMLElement => {
    const className = doubtful ? "note" : "muted";
    if (!remedy?.label || !apply) return element("p", { className }, text);
    return element(
      "div",
      { className: `${className} table-remedy` },
      element("p", {}, text),
      button(remedy.label, () => apply(remedy), doubtful ? "plain" : "quiet"),
    );
  };
  const lines = notes.toSorted((a, b) => Number(b.doubtful) - Number(a.doubtful)).map(line);
  const more = lines.splice(notesShown);
  const summary = element(
    "summary",
    {},
    trCount("{count} more note", "{count} more notes", more.length),
  );
  return more.length > 0 ? [...lines, element("details", {}, summary, stack(...more))] : lines;
}

/** The options with which to read the file again. */
export function withRemedy(options: ReadTableOptions, remedy: Remedy): ReadTableOptions {
  const { kind, columns, code } = remedy;
  const forEach = <T>(value: (at: number) => T): Record<number, T> =>
    Object.fromEntries(columns.map((at) => [at, value(at)]));
  switch (kind) {
    case "as-numbers":
      return { ...options, kinds: { ...options.kinds, ...forEach(() => "number" as const) } };
    case "code-as-missing":
    case "code-as-number": {
      const added = kind === "code-as-missing" ? [code] : [];
      const others = (at: number) => options.missing?.[at]?.filter((one) => one !== code) ?? [];
      const changed = forEach((at) => [...others(at), ...added]);
      return { ...options, missing: { ...options.missing, ...changed } };
    }
    case "keep-words":
    case "words-as-missing": {
      const others = options.keepWords?.filter((at) => !columns.includes(at)) ?? [];
      return { ...options, keepWords: kind === "keep-words" ? [...others, ...columns] : others };
    }
    case "drop-repeats":
    case "keep-repeats":
      return { ...options, dropRepeats: kind === "drop-repeats" };
    case "leave-out":
      return options;
  }
}
