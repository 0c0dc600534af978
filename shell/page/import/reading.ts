// Reads a file on the page, in turns short enough to leave it responsive.

import workerSource from "#workbook-worker";
import { tr } from "../../messages.ts";
import { firstBytes } from "../../tables/form.ts";
import type { Pace } from "../../tables/pace.ts";
import { type ReadFile, readFile } from "../../tables/read_file.ts";
import type { ReadTableOptions } from "../../tables/types.ts";
import { type OldSheet, oldSheetsOf } from "../../tables/workbook/xls.ts";
import type { Page } from "../page.ts";
import { bytesOf } from "../share/encoding.ts";

export const tableEndings =
  ".csv,.tsv,.txt,.data,.dat,.tab,.arff,.xlsx,.xlsm,.xls,.ods,.json,.jsonl,.ndjson,.libsvm,.svm,.gz";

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

export async function readBlob(
  page: Page,
  blob: Blob,
  options: ReadTableOptions,
  { pace, signal }: Turns,
): Promise<ReadFile> {
  // A file past the limit is refused before it is loaded.
  page.native.fileKind(await bytesOf(blob.slice(0, firstBytes)), blob.size);
  return readFile(page.native, {
    bytes: await bytesOf(blob),
    options,
    pace,
    oldSheetsOf: (bytes) => sheetsInWorker(bytes, signal),
  });
}

export const nameWithoutEnding = (file: File): string =>
  file.name.replace(/(?<=.)\.\w{1,6}(\.gz)?$/, "") || tr("Your data");
