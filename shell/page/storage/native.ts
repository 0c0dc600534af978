// The core's side of saved work: core/documents. Results that are text are JSON.
import type { Answer } from "../native.ts";
import type { Snapshot } from "../share/snapshot.ts";

/** A key of the browser's storage. It also stands for every key that starts with it. */
export type Key = (string | number)[];
export type Contents = [id: string, bytes: Uint8Array][];

export interface Listed {
  id: string;
  kind: "scene" | "attempt" | "hand-in" | "draft";
  name: string;
  rows: number;
  /** 0 if that is not known. */
  savedAt: number;
  onScreen: boolean;
  unstored: boolean;
  mayOpen: boolean;
}

export interface Found extends Pick<Listed, "id" | "name" | "savedAt"> {
  claim: "own" | "continued" | "offered";
  /** False if it only has other settings. */
  holdsWork: boolean;
}

export interface VisitPlace {
  framed: boolean;
  host: string;
  receivesImports: boolean;
  page: string;
  /** The keys of each playground on the host's page, and which of them this is. */
  embeds: string[];
  position: number;
  isPlain: boolean;
}

/** It holds memory until `delete()`. */
export interface Write {
  record(): string;
  isWhole(): boolean;
  partCount(): number;
  /** Undefined if storage has it already. */
  part(index: number): Answer<Uint8Array | undefined>;
  end(succeeded: boolean): void;
  delete(): void;
}

declare module "../native.ts" {
  interface Native {
    learnStorage(entries: string): void;
    beginVisit(place: VisitPlace): void;
    endVisit(): string;
    earlierWork(own: string[]): string;
    neededFor(id: string): string;
    openStored(id: string, contents: Contents, chosen: boolean): Answer<boolean>;
    backup(id: string, contents: Contents): Answer<Snapshot>;
    snapshotOfAddress(): Answer<Snapshot | undefined>;
    nextWrite(now: number): Answer<Write | undefined>;
    listing(): string;
    /** These two give an id, or nothing. */
    currentId(): string;
    workAtRisk(addressHoldsScreen: boolean): string;
    isUnstored(id: string): boolean;
    showsLessonOfVisit(): boolean;
    hasLeftExercise(): boolean;
    revisit(): void;
    startAfresh(): void;
    renameDocument(id: string, name: string): void;
    /** These two give the keys to delete. */
    removeDocument(id: string): string;
    tidyStorage(): string;
  }
}
