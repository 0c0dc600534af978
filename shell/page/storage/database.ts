// IndexedDB, with the keys of core/documents/record.hpp. Each call rejects if storage is blocked.

import { clear, createStore, promisifyRequest, set, type UseStore } from "idb-keyval";
import type { Contents, Native, Write } from "#page-module";
import { tr } from "../../messages.ts";
import { saveName } from "../host/frame.ts";
import { contentsOf } from "../share/contents.ts";
import { packingSlice } from "../share/snapshot.ts";

/** It also stands for every key that starts with it. */
type Key = (string | number)[];

const opened = createStore("knn-playground", "work");
const store: UseStore = async (mode, use) => {
  if (saveName === "off") throw new Error(tr("This embed is set up to keep nothing."));
  return opened(mode, use);
};

/** Lists sort after numbers and text. */
const keysUnder = (key: Key, from = key): IDBKeyRange => IDBKeyRange.bound(from, [...key, []]);

/** Tells the core of every record, then deletes the keys that `spare` gives, in one transaction. */
export function readRecords(native: Native, spare?: () => Key[]): Promise<void> {
  return store(spare ? "readwrite" : "readonly", async (work) => {
    const afterParts = IDBKeyRange.lowerBound(["record"]);
    const keys = work.getAllKeys(afterParts);
    const values = await promisifyRequest(work.getAll(afterParts));
    native.learnStorage(JSON.stringify(values.map((value, index) => [keys.result[index], value])));
    for (const key of spare?.() ?? []) work.delete(keysUnder(key));
    await promisifyRequest(work.transaction);
  });
}

/** The values of the keys under `key`. They come a few at a time, as copying all would be a long task. */
function readParts(key: Key): Promise<Blob> {
  const batch = 32;
  return store("readonly", async (work) => {
    const keys = await promisifyRequest(work.getAllKeys(keysUnder(key)));
    const blobs: Blob[] = [];
    for (let start = 0; start < keys.length; start += batch) {
      const request = work.getAll(keysUnder(key, keys[start] as Key), batch);
      blobs.push(new Blob(await promisifyRequest<BlobPart[]>(request)));
    }
    return new Blob(blobs);
  });
}

/** What the core needs to open a document. The caller deletes it. */
export async function readContents(native: Native, id: string): Promise<Contents> {
  const read = async ([name, key]: [string, Key]): Promise<[string, Blob]> => [
    name,
    await readParts(key),
  ];
  return contentsOf(native, await Promise.all(native.neededFor(id).map(read)));
}

/**
 * All or nothing. False if the record had gone, so that it now lacks the parts that were skipped.
 * With `onPause`, a long write pauses for the page, and says so.
 */
export function writeRecord(write: Write, onPause?: () => void): Promise<boolean> {
  return store("readwrite", async (work) => {
    const record: { id: string } = write.record();
    const existing = work.count(["record", record.id]);
    const ended = promisifyRequest(work.transaction);
    ended.catch(() => {}); // It is awaited below, unless something else fails first.
    const partOf = (index: number): Uint8Array | undefined => {
      try {
        return write.part(index);
      } catch (error) {
        work.transaction.abort();
        throw error;
      }
    };
    let since = performance.now();
    for (let index = 0; index < write.partCount(); index++) {
      const part = partOf(index);
      const request = part && work.put(part, ["part", record.id, index]);
      if (request && onPause && performance.now() - since > packingSlice) {
        onPause();
        await promisifyRequest(request);
        since = performance.now();
      }
    }
    work.delete(keysUnder(["part", record.id], ["part", record.id, write.partCount()]));
    work.put(record, ["record", record.id]);
    // Without this the browser asks the page once more, and the page may be closing.
    work.transaction.commit();
    await ended;
    return write.isWhole() || existing.result > 0;
  });
}

export const writeTitle = (id: string, name: string): Promise<void> =>
  set(["title", id], name, store);

/** A teacher's marks for written answers, by the gradebook's `answerKey`. */
export const writeMark = (answer: string, typed: string): Promise<void> =>
  set(["mark", answer], [answer, typed], store);

export const readMarks = (): Promise<Map<string, string>> =>
  store(
    "readonly",
    async (work) => new Map(await promisifyRequest(work.getAll(keysUnder(["mark"])))),
  );

export const deleteEverything = (): Promise<void> => clear(opened);
