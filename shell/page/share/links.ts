// Writing and opening links. The core decides what they say; the browser compresses it.

import type { Snapshot } from "#page-module";
import { tr } from "../../messages.ts";
import { frameKeys, hasAddress, isFramed } from "../host/frame.ts";
import { inEnglish } from "../language/english.ts";
import type { Page } from "../page.ts";
import { decode, encode } from "./encoding.ts";
import { type LinkEntries, sharedSnapshot, using } from "./snapshot.ts";

/** Nothing if the link would be too long, or the page has no address. */
export async function linkOf(page: Page, snapshot: Snapshot): Promise<string | undefined> {
  const parts = hasAddress && snapshot.link();
  if (!parts) return undefined;
  const packed = parts.packed.length > 0 ? `&packed=${await encode(new Blob([parts.packed]))}` : "";
  const link = `${location.href.split("#")[0]}#${parts.readable}${packed}`;
  return link.length <= page.native.maxLinkLength() ? link : undefined;
}

export const whyNoLink = ({ native }: Page): string =>
  !hasAddress
    ? tr("This playground has no address that a link could lead to. Share it as a file instead.")
    : tr(
        "This is too big for a link, which holds at most {most} characters. Share it as a file instead.",
        { most: native.maxLinkLength() },
      );

export async function toLink(page: Page): Promise<string> {
  const link = await using(sharedSnapshot(page), (snapshot) => linkOf(page, snapshot));
  if (link === undefined) throw new Error(inEnglish(page.native, () => whyNoLink(page)));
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

function damageOf(error: Error): string {
  return error instanceof RangeError
    ? error.message
    : tr(
        "Its packed part, with the points or the lesson, cannot be read: it is cut short or mistyped.",
      );
}

export async function openLink(page: Page, entries: LinkEntries): Promise<void> {
  const text = new Map(entries).get("packed");
  const read =
    text === undefined ? "" : await decode(text, page.native.maxLinkBytes()).catch(damageOf);
  const [packed, damage] = typeof read === "string" ? [new Uint8Array(), read] : [read, ""];
  const readable = entries.filter(([key]) => key !== "packed");
  const sender = isFramed ? "host" : "address";
  notifyOf(page, page.native.openLink(readable, packed, damage, sender));
}

/** Changes the scene on screen by a link's readable keys. */
export function applyKeys(page: Page, entries: LinkEntries): void {
  if (entries.length > 0) notifyOf(page, page.native.applyLinkKeys(entries));
}
