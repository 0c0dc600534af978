// The core's documents: a scene, with the lesson and progress around it.
import type { Native, Snapshot } from "#page-module";
import type { Page } from "../page.ts";

export type LinkEntries = Parameters<Native["openLink"]>[0];
export type Sender = Parameters<Native["openSceneFile"]>[1];

/** What is on screen, for others, without the columns that the model does not use. */
export function sharedSnapshot({ native }: Page): Snapshot {
  const whole = native.snapshot();
  try {
    return whole.shared([]);
  } finally {
    whole.delete();
  }
}

/** Deletes what the core gave, such as a snapshot, once `use` has ended. */
export async function using<Given extends { delete(): void }, T>(
  given: Given,
  use: (it: Given) => T | Promise<T>,
): Promise<T> {
  try {
    return await use(given);
  } finally {
    given.delete();
  }
}

/** Milliseconds of packing after which the page gets a turn. */
export const packingSlice = 10;

export async function packedBlob(snapshot: Snapshot): Promise<Blob> {
  const parts: Blob[] = [];
  let since = performance.now();
  for (let index = 0; index < snapshot.partCount(); index++) {
    parts.push(new Blob([snapshot.part(index)]));
    if (performance.now() - since > packingSlice) {
      await new Promise((resolve) => setTimeout(resolve));
      since = performance.now();
    }
  }
  return new Blob(parts);
}
