// Writing and opening links. The core decides what they say; the browser compresses it.
import { frameKeys, isFramed } from "../host/frame.ts";
import { unwrap } from "../native.ts";
import type { Page } from "../page.ts";
import { decode, encode } from "./encoding.ts";
import { type LinkEntries, type Snapshot, sharedSnapshot, using } from "./snapshot.ts";

/** Nothing if the link would be too long. */
export async function linkOf(page: Page, snapshot: Snapshot): Promise<string | undefined> {
  const parts = unwrap(snapshot.link());
  if (!parts) return undefined;
  const packed = parts.packed.length > 0 ? `&packed=${await encode(new Blob([parts.packed]))}` : "";
  const link = `${location.href.split("#")[0]}#${parts.readable}${packed}`;
  return link.length <= page.native.maxLinkLength ? link : undefined;
}

export const tooLongForLink = ({ native }: Page): string =>
  `This is too big for a link, which holds at most ${native.maxLinkLength.toLocaleString("en")} ` +
  "characters. Share it as a file instead.";

export async function toLink(page: Page): Promise<string> {
  const link = await using(sharedSnapshot(page), (snapshot) => linkOf(page, snapshot));
  if (link === undefined) throw new Error(tooLongForLink(page));
  return link;
}

export function allEntries(fragment: string): LinkEntries {
  // A plus is that of 1e+21, not a space. "&amp;" is what is left of a link copied out of HTML.
  const text = fragment.replace(/^#/, "").replaceAll("+", "%2B").replaceAll("&amp;", "&");
  return [...new URLSearchParams(text)];
}

/** The keys of a fragment that describe a scene, and not the frame around it. */
export const linkEntries = (fragment: string): LinkEntries =>
  allEntries(fragment).filter(([key]) => !frameKeys.includes(key));

function notifyOf(page: Page, notice: string): void {
  if (notice) page.notify(notice);
  page.wake();
}

function unpacked(page: Page, text: string): Promise<Uint8Array | Error> {
  return decode(text, page.native.maxLinkBytes).catch((error: Error) => {
    const cause = error instanceof RangeError ? error.message : "it is cut short or mistyped";
    return new Error(`Its packed part, with the points or the lesson, cannot be read: ${cause}.`);
  });
}

export async function openLink(page: Page, entries: LinkEntries): Promise<void> {
  const text = new Map(entries).get("packed");
  const packed = text === undefined ? new Uint8Array() : await unpacked(page, text);
  const readable = entries.filter(([key]) => key !== "packed");
  const sender = page.native.Sender[isFramed ? "host" : "address"];
  notifyOf(page, unwrap(page.native.openLink(readable, packed, sender)));
}

/** Changes the scene on screen by a link's readable keys. */
export function applyKeys(page: Page, entries: LinkEntries): void {
  if (entries.length > 0) notifyOf(page, unwrap(page.native.applyLinkKeys(entries)));
}
