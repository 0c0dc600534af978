// Run by the build of the wheel. It writes down what Python must know before a page has started:
// the core's settings and refusals, and its built-in scenes.
import type { Native, PlainColumn } from "#page-module";
import { callsOf, type Module, problemOf } from "../calls.ts";
import { helpers } from "../library/array_helpers.ts";
import { sceneOf, snakeCase } from "./document.ts";

type Start = (options: object) => Promise<Module>;

const slot = "{value}";
/** Python quotes the value itself. */
const sentence = (refusal: string): string => refusal.replace(`"${slot}"`, slot);

const column = (name: string, cells: number[], levels?: string[]): PlainColumn => ({
  name,
  levels,
  width: 8,
  cells: new Uint8Array(new Float64Array(cells).buffer),
});

function refusalsOf(native: Native): Record<string, string> {
  const withTarget = (task: string, target: PlainColumn) => (): void => {
    const feature = column("x", Array(target.cells.length / 8).fill(0));
    native.openColumns({ task, table: {}, packed: 2 }, [feature, target, column("", [])]);
  };
  const tries: Record<string, () => void> = {
    setting: () => native.setState({ [slot]: 0 }),
    part: () => native.setState({ hide: [slot] }),
    column: () => native.setState({ table: { target: slot } }),
    lesson: () => native.openColumns({ lesson: slot }, []),
    "text target": withTarget("regression", column(slot, [0], ["a"])),
    infinity: withTarget("regression", column(slot, [Number.POSITIVE_INFINITY])),
    rows: withTarget("regression", column("y", Array(native.maxRows() + 1).fill(0))),
  };
  const entries = Object.entries(tries).map(([name, attempt]) => {
    const refusal = problemOf(attempt);
    if (!refusal) throw new Error(`The core has no refusal for "${name}".`);
    return [name, sentence(refusal).replace("table.target", "{name}")];
  });
  const refusals = Object.fromEntries(entries);
  return { ...refusals, setting: refusals.setting.replace(/\b[a-z]+[A-Z]\w*/g, snakeCase) };
}

/** The files of the package's `built` folder, as JSON by name. */
export async function coreFacts(start: Start): Promise<Record<string, unknown>> {
  const fresh = async (): Promise<Native> => callsOf(await start({ helpers })) as Native;
  const documentOf = async (keys: [string, string][]) => {
    const native = await fresh();
    native.openLink(keys, new Uint8Array(), "", "host");
    const taken = native.takeColumns();
    const plain = taken.columns.flatMap(({ fresh }) => fresh ?? []);
    const columns = plain.map((each) => ({
      ...each,
      cells: Buffer.from(each.cells).toString("base64"),
    }));
    const names = plain.map(({ name }) => name);
    return { ...sceneOf(JSON.parse(taken.head), [], names, ""), columns };
  };

  const native = await fresh();
  const settings = native.settingRules();
  const rules = settings.map(({ key, kind, range, choices, refusal }) => [
    snakeCase(key),
    { kind, choices, ...range, refusal: sentence(refusal).replace(key, snakeCase(key)) },
  ]);
  const lessons = native.lessonCards().map(({ key }) => key);
  const files: Record<string, unknown> = { "first-screen": await documentOf([]) };
  for (const key of settings.find(({ key }) => key === "dataset")?.choices ?? []) {
    files[`dataset-${key}`] = await documentOf([["dataset", key]]);
  }
  for (const key of lessons) files[`lesson-${key}`] = await documentOf([["lesson", key]]);
  // Any key at all gives the plain defaults, where no key gives the first screen.
  const opening = await documentOf([["theme", "system"]]);
  files.core = {
    version: opening.head.version,
    defaults: opening.settings,
    rules: Object.fromEntries(rules),
    refusals: refusalsOf(native),
    lessons,
    parts: [...native.partKeys(), ...settings.map(({ key }) => key)],
    mostRows: native.maxRows(),
  };
  return files;
}
