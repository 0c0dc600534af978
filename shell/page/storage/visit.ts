// What an address asks for: a link, the scene inside the file, a host's file, or nothing.

import type { VisitPlace } from "#page-module";
import type { StartMessage } from "../../embed/protocol.ts";
import { awaitsHost, hostOrigin, hostPage, hostReceivesImports, isFramed } from "../host/frame.ts";
import { openHostFile } from "../host/host_file.ts";
import { startFromHost } from "../host/messages.ts";
import { coursePlatform } from "../lessons/scorm_api.ts";
import type { Page } from "../page.ts";
import { allEntries, applyKeys, linkEntries, openLink } from "../share/links.ts";
import { enclosedScene, openEnclosedScene } from "../share/one_file.ts";

export interface Visit {
  place: VisitPlace;
  /** The stored copy that the address names. */
  savedId?: string;
  /** Shows what it asks for, as it was written. */
  open(): Promise<void>;
}

/** The fragments of the parent's frames that show this same page. Others cannot be looked into. */
function framesOfParent(): Pick<StartMessage, "embeds" | "position"> {
  const frames = Array.from({ length: isFramed ? parent.length : 0 }, (_, index) => parent[index]);
  const alike = frames.filter((frame) => {
    try {
      return frame?.location.pathname === location.pathname;
    } catch {
      return false;
    }
  });
  const embeds = alike.map((frame) => frame?.location.hash ?? "");
  return { embeds, position: alike.includes(window) ? alike.indexOf(window) : embeds.length };
}

function pageName(student: string): string {
  // A course platform's own address may differ at each launch, and its students share computers.
  if (student) return `${location.pathname}/${encodeURIComponent(student)}`;
  return isFramed ? hostPage : location.pathname;
}

function placeAmong(
  { embeds, position }: Omit<StartMessage, "knn">,
  isPlain: boolean,
  isEnclosed: boolean,
): VisitPlace {
  const fragments = Object.assign([...embeds], { [position]: location.hash });
  const keysOf = (fragment: string): string => {
    const entries = allEntries(fragment).filter(
      ([key]) => !["await", "receive", "lang"].includes(key),
    );
    // The frame heeds its first `save`, and the core the last.
    return String(new URLSearchParams([...entries, ...entries.filter(isSave).slice(0, 1)]));
  };
  const student = coursePlatform()?.get("core.student_id") ?? "";
  return {
    framed: isFramed,
    host: isFramed ? hostOrigin : "",
    receivesImports: hostReceivesImports,
    page: pageName(student),
    student,
    embeds: fragments.map(keysOf),
    position,
    isPlain: isPlain && !isFramed,
    isEnclosed,
  };
}

const isSave = ([key]: [string, string]): boolean => key === "save";

export async function readVisit(page: Page, isFirst: boolean): Promise<Visit> {
  const entries = linkEntries(location.hash);
  const host = awaitsHost && isFirst ? await startFromHost() : undefined;
  const enclosed = entries.length === 0 ? enclosedScene() : undefined;
  const isPlain = isFirst && entries.length === 0 && enclosed === undefined;
  const savedId = new Map(entries).get("saved");
  const open = async (): Promise<void> => {
    if (typeof host?.error === "string") throw new Error(host.error);
    if (host?.file instanceof File) {
      await openHostFile(page, host.file);
      applyKeys(page, entries);
    } else if (enclosed !== undefined) await openEnclosedScene(page, enclosed);
    else if (savedId === undefined) await openLink(page, entries);
  };
  const place = placeAmong(host ?? framesOfParent(), isPlain, enclosed !== undefined);
  return { place, savedId, open };
}
