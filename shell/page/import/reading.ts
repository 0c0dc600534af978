// Reads a file on the page, in turns short enough to leave it responsive.

import workerSource from "#workbook-worker";
import { tr } from "../../messages.ts";
import { firstBytes } from "../../tables/form.ts";
import { gunzipStart } from "../../tables/gzip.ts";
import type { Pace } from "../../tables/pace.ts";
import { type ReadFile, readFile } from "../../tables/read_file.ts";
import type { ReadTableOptions } from "../../tables/types.ts";
import { type OldSheet, oldSheetsOf } from "../../tables/workbook/xls.ts";
import type { Page } from "../page.ts";
import { bytesOf } from "../share/encoding.ts";

export const tableEndings =
  ".csv,.tsv,.txt,.data,.dat,.tab,.arff,.xlsx,.xlsm,.xls,.ods,.json,.jsonl,.ndjson,.libsvm,.svm,.gz,.idx,.idx3-ubyte";

/** A timer would be held back by 4 ms, and by a second in a hidden tab. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
}

/** Gives the browser a turn every 10 ms, and stops the work once `signal` is aborted. */
export function pagePace(signal: AbortSignal, show: (share: number) => void = () => {}): Pace {
  let lastTurn = performance.now();
  return async (share) => {
    if (performance.now() - lastTurn > 10) {
      show(share);
      await nextTask();
      lastTurn = performance.now();
    }
    signal.throwIfAborted();
  };
}

/** The .xls libraries cannot pause. Where a content security policy forbids workers, the page waits. */
async function sheetsInWorker(bytes: Uint8Array, signal: AbortSignal): Promise<OldSheet[]> {
  const address = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  let worker: Worker | undefined;
  const answer = await new Promise<OldSheet[] | Error | undefined>((resolve) => {
    worker = new Worker(address);
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = signal.onabort = () => resolve(undefined);
    worker.postMessage(bytes);
  }).catch(() => undefined);
  worker?.terminate();
  URL.revokeObjectURL(address);
  signal.throwIfAborted();
  if (answer instanceof Error) throw answer;
  return answer ?? oldSheetsOf(bytes);
}

export interface Turns {
  pace: Pace;
  signal: AbortSignal;
}

/** A list is read as a whole, so each IDX file in it needs its partner. A lone file does not. */
export async function readBlob(
  page: Page,
  given: File | File[],
  options: ReadTableOptions,
  { pace, signal }: Turns,
): Promise<ReadFile> {
  const list = [given].flat();
  // A file past the limit is refused before it is loaded.
  for (const file of list) page.native.fileKind(await startOf(file), file.size);
  return readFile(page.native, {
    files: await Promise.all(
      list.map(async (file) => ({ name: file.name, bytes: await allOf(file, signal) })),
    ),
    needsPairs: Array.isArray(given),
    options,
    pace,
    oldSheetsOf: (bytes) => sheetsInWorker(bytes, signal),
  });
}

/** In pieces, as the browser hands over a whole file in one long task. */
async function allOf(file: File, signal: AbortSignal): Promise<Uint8Array> {
  const piece = 1 << 23;
  const bytes = new Uint8Array(file.size);
  for (let start = 0; start < file.size; start += piece) {
    bytes.set(await bytesOf(file.slice(start, start + piece)), start);
    signal.throwIfAborted();
  }
  return bytes;
}

const startOf = (file: File): Promise<Uint8Array> => bytesOf(file.slice(0, firstBytes));

/** Gzipped or not. */
export async function isIdxFile({ native }: Page, file: File): Promise<boolean> {
  try {
    const start = await startOf(file);
    const inside = native.fileKind(start, 0) === "gzip" ? await gunzipStart(start) : start;
    return native.fileKind(inside, 0) === "idx";
  } catch {
    return false; // Reading it will say why.
  }
}

export const nameWithoutEnding = (file: File): string =>
  file.name === tr("Pasted cells")
    ? "Pasted cells"
    : file.name.replace(/(?<=.)([-.]idx\d?(-\w+)?|\.\w{1,6})(\.gz)?$/, "") || "Your data";
