// The whole playground as one HTML file with a scene or lesson inside.

import type { Snapshot } from "#page-module";
import { tr } from "../../messages.ts";
import { isFramed } from "../host/frame.ts";
import type { Page } from "../page.ts";
import { download } from "../transfer.ts";
import { decode, encode } from "./encoding.ts";
import { fileStem, openSceneBytes } from "./files.ts";
import { packedBlob } from "./snapshot.ts";

const id = "packed-scene";

/** The scene inside this page, if it is such a file. */
export const enclosedScene = (): string | undefined =>
  document.getElementById(id)?.textContent ?? undefined;

export async function openEnclosedScene(page: Page, text: string): Promise<void> {
  const bytes = await decode(text, page.native.maxPackedBytes()).catch(() => {
    throw new Error(tr("The scene inside this file is cut short or damaged."));
  });
  openSceneBytes(page, bytes, isFramed ? "host" : "address");
}

export async function downloadOneFile(page: Page, snapshot: Snapshot): Promise<void> {
  const copy = new DOMParser().parseFromString(page.source, "text/html");
  copy.getElementById(id)?.remove();
  const textContent = await encode(await packedBlob(snapshot));
  // A script of this type is only data, so the page's content security policy stays the same.
  copy.head.append(
    Object.assign(copy.createElement("script"), { id, type: "text/plain", textContent }),
  );
  const html = `<!doctype html>\n${copy.documentElement.outerHTML}`;
  download(`${fileStem(snapshot.title())}.html`, html, "text/html");
}
