// Long work in short turns, so that a page stays responsive.

/** Awaited every few milliseconds with the share done, 0 to 1. It cancels the work by throwing. */
export type Pace = (share: number) => void | Promise<void>;

/** The pace of a part of the work. */
export const within =
  (pace: Pace, from: number, to: number): Pace =>
  (share) =>
    pace(from + (to - from) * share);

/** Each `step` works for a few milliseconds, and gives the share done. */
export async function runToEnd(work: { step(): number }, pace: Pace): Promise<void> {
  for (let share = 0; share < 1; ) {
    await pace(share);
    share = work.step();
  }
}

/** Whether this is what a `Pace` throws, and so says nothing about the file. */
export const isCancellation = (error: unknown): boolean =>
  error instanceof DOMException && error.name === "AbortError";
