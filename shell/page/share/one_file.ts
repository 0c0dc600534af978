// The whole playground as one HTML file with a scene or lesson inside.

import type { Snapshot } from "#page-module";
import { enclose, enclosureId } from "../../enclosure.ts";
import { scormPackage } from "../../homework/scorm_package.ts";
import { tr } from "../../messages.ts";
import { isFramed } from "../host/frame.ts";
import type { Page } from "../page.ts";
import { download } from "../transfer.ts";
import { decode, encode } from "./encoding.ts";
import { fileStem, openSceneFile } from "./files.ts";
import { packedBlob } from "./snapshot.ts";

/** The scene inside this page, if it is such a file. */
export const enclosedScene = (): string | undefined =>
  document.getElementById(enclosureId)?.textContent ?? undefined;

export async function openEnclosedScene(page: Page, text: string): Promise<void> {
  const bytes = await decode(text, page.native.maxFileBytes()).catch(() => {
    throw new Error(tr("The scene inside this file is cut short or damaged."));
  });
  await openSceneFile(page, new Blob([bytes]), isFramed ? "host" : "address");
}

export async function downloadOneFile(page: Page, snapshot: Snapshot): Promise<void> {
  const html = enclose(page.source, await encode(await packedBlob(snapshot)));
  download(`${fileStem(snapshot.title())}.html`, html, "text/html");
}

export async function downloadScorm(page: Page, lesson: Snapshot): Promise<void> {
  const zip = await scormPackage(page.source, lesson);
  download(`${fileStem(lesson.title())}-scorm.zip`, zip, "application/zip");
}
