// What a host page may call, and what it may not learn by calling.

import type { PlainColumn } from "#page-module";
import type { Playground } from "../api.ts";
import { inEnglish } from "../language/english.ts";
import { applyPatch, followKeys } from "../language/index.ts";
import type { Page } from "../page.ts";
import { applyKeys, linkEntries } from "../share/links.ts";
import type { Work } from "../storage/work.ts";
import { setHostDark } from "../surroundings.ts";
import { hostKeepsScreen, hostReceivesImports } from "./frame.ts";
import { openHostFile } from "./host_file.ts";

export type Method = (argument: unknown) => unknown;

export const lessonProgress = (page: Page): unknown => page.native.lessonReport() ?? null;

export function hostMethods(page: Page, playground: Playground, work: Work): Map<unknown, Method> {
  const { native } = page;
  const withholds = (): boolean => !hostReceivesImports && native.holdsImportedRows();

  /** For answers that would show the rows, the classes or the range of the axes. */
  const revealing =
    (method: Method): Method =>
    (argument) => {
      if (!withholds()) return method(argument);
      throw new Error(
        "The scene holds data that the student imported, and this embed is not set up to " +
          'receive it. Add receive="imports", and the playground will tell the student so.',
      );
    };

  const methods: Record<string, Method> = {
    getState: () => (withholds() ? native.withheldState() : playground.getState()),
    setState(patch) {
      if (!withholds()) return playground.setState(patch);
      page.applyInput();
      applyPatch(page, patch, native.setStateBlindly);
    },
    predict: revealing((queries) => playground.predict(queries)),
    toClient: revealing((position) => {
      const isPair = Array.isArray(position) && position.length === 2;
      if (!isPair || !position.every(Number.isFinite)) throw new Error("toClient takes [x, y].");
      return playground.toClient(position as [number, number]);
    }),
    toLink: revealing(() => playground.toLink()),
    settled: () => playground.settled(),
    getProgress: () => lessonProgress(page),
    applyKeys(keys) {
      if (typeof keys !== "string") throw new Error('applyKeys takes text, such as "k=3".');
      page.applyInput();
      followKeys(page, keys);
      applyKeys(page, linkEntries(keys));
    },
    open(file) {
      if (!(file instanceof File)) throw new Error("open takes a File.");
      return work.begin(() => openHostFile(page, file));
    },
  };
  const forNotebooks: Record<string, Method> = {
    openColumns(document) {
      const { head, columns } = document as { head: unknown; columns: PlainColumn[] };
      return work.begin(() => {
        inEnglish(native, () => native.openColumns(head, columns));
        native.forgetHistory();
      });
    },
    takeColumns: revealing(() => native.takeColumns()),
    setDark(isDark) {
      setHostDark(isDark === true);
      page.wake();
    },
  };
  return new Map(Object.entries({ ...methods, ...(hostKeepsScreen && forNotebooks) }));
}
