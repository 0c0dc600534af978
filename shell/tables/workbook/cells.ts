// A workbook's typed values as the text that the core reads.
import { numberText } from "../native.ts";

export const secondsInDay = 86_400;

export const flagText = (flag: boolean): string => (flag ? "TRUE" : "FALSE");

/** "2024-03-01", or "2024-03-01T09:05:00". */
export const dateText = (date: Date): string =>
  date.toJSON()?.replace(/(T00:00:00)?\.000Z$|Z$/, "") ?? "";

/** "09:05", or "09:05:30". Hours go on past 24. */
export function timeText(seconds: number): string {
  const time = new Date(Math.round(seconds * 1000));
  const hours = String(Math.floor(time.getTime() / 3_600_000)).padStart(2, "0");
  return (
    hours +
    time
      .toJSON()
      .slice(13, 23)
      .replace(/(:00)?\.000$/, "")
  );
}

export const durationText = (seconds: number): string =>
  numberText(Math.round(seconds * 1000) / 1000);
