// The core's documents: a scene, with the lesson and progress around it.
import { type Answer, unwrap } from "../native.ts";
import type { Page } from "../page.ts";

type Bytes = Uint8Array<ArrayBuffer>;
type Enum<Name extends string> = Record<Name, { value: number }>;
export type Sender = "address" | "host" | "student" | "studentInFrame";
export type LinkEntries = [key: string, value: string][];

/** A document as it was at one moment. It holds memory until `delete()`. */
export interface Snapshot {
  title(): string;
  hasImportedRows(): boolean;
  unusedColumns(): Answer<string[]>;
  /** Without those, other than `kept`. */
  shared(kept: string[]): Answer<Snapshot>;
  /** Each of these two is undefined if the document is too big for it. */
  link(): Answer<{ readable: string; packed: Bytes } | undefined>;
  json(): Answer<string | undefined>;
  /** The packed document is its parts, one after another. */
  partCount(): number;
  part(index: number): Answer<Bytes>;
  delete(): void;
}

declare module "../native.ts" {
  interface Native {
    readonly Sender: Enum<Sender>;
    readonly maxLinkLength: number;
    readonly maxLinkBytes: number;
    readonly maxPackedBytes: number;
    /** Of what is on screen, and of the finished draft. */
    snapshot(): Answer<Snapshot>;
    snapshotOfDraft(): Answer<Snapshot>;
    /** These two answer with a notice, which is empty if all was well. */
    openLink(
      entries: LinkEntries,
      packed: Uint8Array | Error,
      sender: Native["Sender"][Sender],
    ): Answer<string>;
    applyLinkKeys(entries: LinkEntries): Answer<string>;
    openSceneFile(bytes: Uint8Array, sender: Native["Sender"][Sender]): Answer<undefined>;
    checkSceneFileSize(start: Uint8Array, size: number): Answer<undefined>;
    startsSceneFile(start: Uint8Array): boolean;
    forgetHistory(): void;
  }
}

/** What is on screen, for others, without the columns that the model does not use. */
export function sharedSnapshot({ native }: Page): Snapshot {
  const whole = unwrap(native.snapshot());
  try {
    return unwrap(whole.shared([]));
  } finally {
    whole.delete();
  }
}

/** Deletes the snapshot once `use` has ended. */
export async function using<T>(snapshot: Snapshot, use: (it: Snapshot) => Promise<T>): Promise<T> {
  try {
    return await use(snapshot);
  } finally {
    snapshot.delete();
  }
}

/** Milliseconds of packing after which the page gets a turn. */
export const packingSlice = 10;

export async function packedBlob(snapshot: Snapshot): Promise<Blob> {
  const parts: Blob[] = [];
  let since = performance.now();
  for (let index = 0; index < snapshot.partCount(); index++) {
    parts.push(new Blob([unwrap(snapshot.part(index))]));
    if (performance.now() - since > packingSlice) {
      await new Promise((resolve) => setTimeout(resolve));
      since = performance.now();
    }
  }
  return new Blob(parts);
}
