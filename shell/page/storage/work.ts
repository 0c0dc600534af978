// The work in this tab or frame: what it opens with, and keeping it safe as it changes.

import type { Contents, Listed, Snapshot } from "#page-module";
import { tr } from "../../messages.ts";
import { hostKeepsScreen, isFramed } from "../host/frame.ts";
import { changesOnlyLanguage } from "../language/index.ts";
import { forgetLanguage } from "../language/preference.ts";
import type { Page } from "../page.ts";
import { using } from "../share/snapshot.ts";
import { AddressBar } from "./address_bar.ts";
import { Autosave } from "./autosave.ts";
import { deleteEverything, readContents, readRecords, writeTitle } from "./database.ts";
import { idOfEntry, leaveMark, markedId, rewriteEntry } from "./tab.ts";
import { readVisit } from "./visit.ts";
import { WorkNotices } from "./work_notices.ts";

/** Milliseconds after which storage that does not answer counts as blocked. */
const patience = 10_000;

/** A document that was read before it was known to be wanted. */
interface Read {
  id: string;
  contents: Contents;
}

export class Work {
  readonly #page: Page;
  readonly #address: AddressBar;
  readonly #autosave: Autosave;
  readonly #notices: WorkNotices;
  #otherTabs?: BroadcastChannel;
  /** What tells this embed from the others in its tab. */
  #embed = "";
  #isOpening = false;
  #opening: Promise<unknown> = Promise.resolve();

  constructor(page: Page) {
    this.#page = page;
    this.#autosave = new Autosave(page.native);
    this.#address = new AddressBar(page, () => this.#review());
    this.#notices = new WorkNotices(page, this);
  }

  async start(): Promise<void> {
    addEventListener("hashchange", (event) => {
      if (changesOnlyLanguage(event)) rewriteEntry(this.#ownIds(), event.oldURL);
      else void this.#open(() => this.#follow(false));
    });
    addEventListener("pagehide", () => {
      if (this.#isOpening) return;
      this.#autosave.hurry();
      leaveMark(this.#embed, this.#ownIds());
    });
    addEventListener("beforeunload", (event) => {
      if (this.#autosave.isStopped) return;
      if (this.#autosave.isLong || this.#atRisk()) event.preventDefault();
    });
    await this.#open(() => this.#follow(true).finally(() => this.#page.native.forgetHistory()));
  }

  /** Call when a document may have changed. */
  changed(): void {
    if (this.#isOpening || this.#autosave.isStopped) return;
    if (!isFramed) this.#address.update();
    this.#save();
  }

  /** What other tabs have stored since is in it too. */
  async list(): Promise<Listed[]> {
    await this.#autosave.save();
    await this.#readRecords();
    return this.#page.native.listing();
  }

  /** What was on screen stays in its own document. */
  open(id: string, chosen = true): Promise<void> {
    return this.#open(() => this.#restore(id, chosen)).then(() => this.changed());
  }

  /** Runs `open`, which may open a lesson as new, and goes on with earlier work on it if there is any. */
  begin(open: () => unknown): Promise<void> {
    const begun = this.#inTurn(async () => {
      await this.#readRecords();
      await open();
      await this.#goOn([]);
    });
    return begun.then(() => this.changed());
  }

  /** Runs `open`, whose lesson is to be shown as it is, whatever earlier work there is on it. */
  takeOver<T>(open: () => T): T {
    const result = open();
    // Asking uses up the desk's offer of that work.
    this.#page.native.earlierWork([]);
    this.#notices.clear();
    this.#page.wake();
    this.changed();
    return result;
  }

  async backup(id: string): Promise<Snapshot> {
    const { native } = this.#page;
    return using(await readContents(native, id), (contents) => native.backup(id, contents));
  }

  async rename(id: string, name: string): Promise<void> {
    this.#page.native.renameDocument(id, name);
    if (!this.#page.native.isUnstored(id)) await writeTitle(id, name);
  }

  async remove(id: string): Promise<void> {
    const { native } = this.#page;
    await this.#autosave.save();
    const wasStored = !native.isUnstored(id);
    await readRecords(native, () => native.removeDocument(id)).catch((error: Error) => {
      if (wasStored) throw error;
      native.removeDocument(id);
    });
    this.#page.wake();
    this.changed();
  }

  /** Deletes all that this browser has kept, and starts each open playground again. */
  async forget(): Promise<void> {
    this.#autosave.isStopped = true;
    await deleteEverything().catch((error: Error) => {
      // Storage that never answered holds nothing.
      this.#autosave.isStopped = !this.#otherTabs;
      if (this.#otherTabs) throw error;
    });
    forgetLanguage();
    this.#otherTabs?.postMessage("forgotten");
    this.#restart();
  }

  #restart(): void {
    this.#autosave.isStopped = true;
    this.#address.arrive();
    const keepsLink = isFramed || this.#page.native.showsLessonOfVisit();
    rewriteEntry("", keepsLink ? location.href : location.href.split("#")[0]);
    location.reload();
  }

  async #readRecords(): Promise<void> {
    let timer: number | undefined;
    const read = readRecords(this.#page.native).then(() => {
      this.#otherTabs ??= new BroadcastChannel("knn-playground");
      this.#otherTabs.onmessage = () => this.#restart();
    });
    const late = new Promise((resolve) => {
      timer = window.setTimeout(resolve, patience);
    });
    await Promise.race([read.catch(() => {}), late]);
    clearTimeout(timer);
  }

  #save(): void {
    const saved = this.#autosave.save().catch((error: Error) => this.#page.notify(error.message));
    this.#review();
    void this.#page.track(saved.then(() => this.#review()));
  }

  /** Of what is on screen and of the builder's draft, with a space between. */
  #ownIds(): string {
    const { native } = this.#page;
    const id = native.currentId();
    // With storage full, a link in the address is newer than any stored copy.
    const isOutdated = !isFramed && native.isUnstored(id) && !this.#atRisk();
    return `${isOutdated ? "" : id} ${native.draftId()}`.trimEnd();
  }

  #atRisk(): string {
    const id = this.#page.native.workAtRisk(this.#address.holdsScreen);
    return hostKeepsScreen && id === this.#page.native.currentId() ? "" : id;
  }

  #review(): void {
    if (this.#isOpening || this.#autosave.isStopped) return;
    rewriteEntry(this.#ownIds());
    this.#notices.review(this.#atRisk());
  }

  /** One at a time. What is opened is not stored again until it is changed. */
  #inTurn(open: () => Promise<unknown>): Promise<void> {
    const opened = this.#opening.then(async () => {
      this.#isOpening = true;
      try {
        await open();
      } finally {
        this.#page.wake();
        this.#isOpening = false;
        this.#save();
      }
    });
    this.#opening = opened.catch(() => {});
    return this.#page.track(opened);
  }

  #open(open: () => Promise<unknown>): Promise<void> {
    return this.#inTurn(open).catch((error: Error) => void this.#page.notify(error.message));
  }

  async #restore(id: string, chosen: boolean, read?: Read): Promise<boolean> {
    const { native } = this.#page;
    try {
      const open = (contents: Contents): boolean =>
        native.openStored(id, contents, chosen ? "chosen" : "found");
      return read?.id === id
        ? open(read.contents)
        : await using(await readContents(native, id), open);
    } catch (error) {
      this.#page.notify(`${tr("The saved work could not be opened.")} ${(error as Error).message}`);
      return false;
    }
  }

  async #goOn(own: string[], read?: Read): Promise<boolean> {
    const found = this.#page.native.earlierWork(own.filter(Boolean));
    const goesOn =
      !!found && found.claim !== "offered" && (await this.#restore(found.id, false, read));
    if (found?.claim === "offered") this.#notices.offer(found);
    else if (goesOn && found.claim === "continued" && found.holdsWork)
      this.#notices.continuing(found);
    return goesOn;
  }

  async #follow(isFirst: boolean): Promise<void> {
    const { native } = this.#page;
    this.#address.arrive();
    this.#notices.clear();
    const [entry = "", draftOfEntry] = idOfEntry().split(" ");
    const records = this.#readRecords();
    // Going back, the work is read first, so that its link is never on screen without it.
    const contents =
      entry && !isFirst
        ? await records.then(() => readContents(native, entry)).catch(() => undefined)
        : undefined;
    const { place, savedId = "", open } = await readVisit(this.#page, isFirst);
    native.beginVisit(place);
    await open().catch((error: Error) => this.#page.notify(error.message));
    this.#embed = native.endVisit();
    await records;
    const mark = isFirst ? markedId(this.#embed, isFramed && place.page !== "") : "";
    const [marked = "", draft = draftOfEntry] = mark.split(" ");
    const goesOn = await this.#goOn([entry, marked, savedId], contents && { id: entry, contents });
    contents?.delete();
    if (isFirst && draft && native.neededFor(draft).length > 0) await this.#restore(draft, false);
    // Such an address in the browser's history may be the last user's.
    if (savedId && goesOn && !entry && !marked) this.#notices.continuingOnScreen();
    if (savedId && !goesOn) this.#notices.notSavedHere();
    else if (!isFramed && (goesOn || native.currentId())) this.#address.update();
  }
}
