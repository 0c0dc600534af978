// What the widget and its Python side both hold: see knn_playground/document.py.
import type { PlainColumn } from "#page-module";

/** The page's own form of a scene and a lesson, without the cells. */
export type Head = Record<string, unknown>;

/** By Python's names. */
export type Settings = Record<string, unknown>;

export interface Scene {
  head: Head;
  /** Each column's id, in the head's order. */
  columns: string[];
  /** Those of the table on screen, whose columns come first. */
  names: string[];
  /** As they stand in the head. A trait that differs is a change that the page has yet to make. */
  settings: Settings;
  /** The view that wrote it. */
  by: string;
}

/** Between Python and the browser the cells are a binary buffer. */
export type SentColumn = Omit<PlainColumn, "cells"> & { id: string };

/** The part of anywidget's model that is used. */
export interface Model {
  get(name: string): unknown;
  set(name: string, value: unknown): void;
  save_changes(): void;
  on(event: string, listener: (...values: never[]) => void): void;
  off(event: string, listener: (...values: never[]) => void): void;
  send(content: unknown, callbacks?: unknown, buffers?: ArrayBuffer[]): void;
}

/** The settings that the page keeps with its table, by the numbers of columns. */
const ofTable = ["target", "features", "axes"];
/** The members of a head that are no settings. */
const structure = /^(version|table|view|packed|otherTask|lesson|progress|setAside)$/;

export const snakeCase = (key: string): string =>
  key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const camelCase = (name: string): string =>
  name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());

export function sceneOf(head: Head, columns: string[], allNames: string[], by: string): Scene {
  const names = allNames.slice(0, Number(head.packed));
  const table = head.table as Record<string, number | number[]>;
  const named = (at: number | number[] = 0): unknown =>
    Array.isArray(at) ? at.map(named) : names[at];
  const entries = [
    ...Object.entries(head).filter(([key]) => !structure.test(key)),
    ...ofTable.map((key) => [key, named(table[key])] as const),
  ];
  const settings = Object.fromEntries(entries.map(([key, value]) => [snakeCase(key), value]));
  return { head, columns, names, settings, by };
}

/** For `setState`, on a page that has the settings `shown`. */
export function patchOf(changes: Settings, shown: Settings): Head {
  const entries = Object.entries(changes);
  const table = entries.filter(([name]) => ofTable.includes(name));
  const others = entries.filter(([name]) => !ofTable.includes(name));
  // A task that comes without a table would bring that task's own rows, in place of the caller's.
  const keepsRows = "task" in changes && !("dataset" in changes) && shown.dataset === "custom";
  return {
    ...Object.fromEntries(others.map(([name, value]) => [camelCase(name), value])),
    ...((table.length > 0 || keepsRows) && { table: Object.fromEntries(table) }),
  };
}

/** The page's refusal of these changes, with Python's names for them. */
export const inPythonTerms = (refusal: string, changes: Settings): string =>
  Object.keys(changes).reduce((text, name) => text.replaceAll(camelCase(name), name), refusal);

/** Those that choose the rows and columns only make sense together. Each other one is a part. */
export function partsOf(changes: Settings): Settings[] {
  const together = [...ofTable, "dataset", "task", "feature_weights"];
  const entries = Object.entries(changes);
  const others = entries.filter(([name]) => !together.includes(name));
  return [entries.filter(([name]) => together.includes(name)), ...others.map((entry) => [entry])]
    .filter((part) => part.length > 0)
    .map((part) => Object.fromEntries(part));
}

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
