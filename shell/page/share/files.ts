// Saving and opening scene files, and lesson files too.

import type { Snapshot } from "#page-module";
import { firstBytes } from "../../tables/form.ts";
import { isFramed } from "../host/frame.ts";
import type { Page } from "../page.ts";
import { download } from "../transfer.ts";
import { contentsOf } from "./contents.ts";
import { bytesOf } from "./encoding.ts";
import { packedBlob, type Sender, sharedSnapshot, using } from "./snapshot.ts";

const startOf = (file: Blob): Promise<Uint8Array> => bytesOf(file.slice(0, firstBytes));

export function fileStem(title: string): string {
  const name = title.replace(/\.\w{1,4}$/, "");
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["scene"];
  return words.slice(0, 8).join("-");
}

/** A draft holds the answer key, so it must not be mistaken for the students' copy. */
export const stemOf = (snapshot: Snapshot, name = snapshot.title()): string =>
  fileStem(name) + (snapshot.isDraft() ? "-teacher" : "");

/** Gives the file's name. */
export async function downloadSceneFile(
  snapshot: Snapshot,
  name = snapshot.title(),
  stem = stemOf(snapshot, name),
): Promise<string> {
  const json = snapshot.json();
  const file = json === undefined ? `${stem}.knn` : `${stem}.knn.json`;
  if (json !== undefined) download(file, json, "application/json");
  else download(file, await packedBlob(snapshot), "application/octet-stream");
  return file;
}

export async function saveSceneFile(page: Page): Promise<void> {
  await page.track(using(sharedSnapshot(page), downloadSceneFile));
}

export const isSceneFile = async (page: Page, file: Blob): Promise<boolean> =>
  page.native.startsSceneFile(await startOf(file));

/** Rejects with a message for the student, and then the scene is as it was. */
export async function openSceneFile(
  page: Page,
  file: Blob,
  sender: Sender = isFramed ? "student-in-frame" : "student",
): Promise<void> {
  const { native } = page;
  native.checkSceneFileSize(file.size);
  await using(await contentsOf(native, [["", file]]), (it) => native.openSceneFile(it, sender));
  page.wake();
}
