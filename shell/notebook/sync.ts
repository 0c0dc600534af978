// Keeps one view's page and the widget's model the same, whichever of them changes.
import type { ExchangedDocument } from "#page-module";
import type { Connection } from "../embed/connection.ts";
import {
  type Head,
  inPythonTerms,
  isSame,
  type Model,
  partsOf,
  patchOf,
  type Scene,
  type Settings,
  sceneOf,
} from "./document.ts";
import type { Kernel } from "./kernel.ts";

export interface Outcome {
  opened(): void;
  /** Empty once the page has accepted something else, or has been edited. */
  refused(message: string): void;
}

export class Sync {
  readonly #id = Math.random().toString(36).slice(2);
  readonly #model: Model;
  readonly #kernel: Kernel;
  readonly #page: Connection;
  readonly #outcome: Outcome;
  /** What the page has, as of the last exchange. Nothing while it has yet to open a scene. */
  #shown?: Scene;
  #names: string[] = [];
  #serial = 0;
  #isDue = false;
  #isBusy = false;

  constructor(model: Model, kernel: Kernel, page: Connection, outcome: Outcome) {
    this.#model = model;
    this.#kernel = kernel;
    this.#page = page;
    this.#outcome = outcome;
  }

  /** A notebook that moves a cell loads its frame again. */
  restart(): void {
    this.#shown = undefined;
    this.update();
  }

  readonly update = (): void => {
    this.#isDue = true;
    if (!this.#isBusy) void this.#run();
  };

  async #run(): Promise<void> {
    this.#isBusy = true;
    // The model tells of each trait by itself, so wait until all of a message has arrived.
    await Promise.resolve();
    while (this.#isDue) {
      this.#isDue = false;
      await this.#exchange().catch((error: Error) => this.#refuse(error));
    }
    this.#isBusy = false;
  }

  /** Whether the model has a scene from elsewhere that the page does not show. */
  #isOvertaken(): boolean {
    const scene = this.#model.get("_scene") as Scene;
    return scene.by !== this.#id && !isSame(scene, this.#shown);
  }

  async #exchange(): Promise<void> {
    const scene = this.#model.get("_scene") as Scene;
    if (!this.#shown || this.#isOvertaken()) {
      const columns = await Promise.all(scene.columns.map((id) => this.#kernel.column(id)));
      await this.#page.call("openColumns", { head: scene.head, columns });
      this.#shown = scene;
      this.#names = columns.map(({ name }) => name);
    }
    const shown = this.#shown;
    const asked = Object.fromEntries(
      Object.keys(shown.settings).map((name) => [name, this.#model.get(name)]),
    );
    const changes = Object.entries(asked).filter(
      ([name, value]) => !isSame(value, shown.settings[name]),
    );
    if (changes.length > 0) await this.#apply(Object.fromEntries(changes), shown.settings);
    this.#outcome.opened();
    await this.#kernel.caughtUp;
    if (this.#isOvertaken()) return this.update();
    this.#publish(shown, asked, (await this.#page.call("takeColumns")) as ExchangedDocument);
    if (changes.length === 0 && this.#shown !== shown) this.#outcome.refused("");
  }

  /** All at once, or else part by part, so that a bad value does not take good ones with it. */
  async #apply(changes: Settings, shown: Settings): Promise<void> {
    const problemOf = (some: Settings): Promise<string> =>
      this.#page.call("setState", patchOf(some, shown)).then(
        () => "",
        (error: Error) => inPythonTerms(error.message, some),
      );
    const problems: string[] = [];
    if (await problemOf(changes)) {
      for (const part of partsOf(changes)) problems.push(await problemOf(part));
    }
    const message = problems.filter(Boolean).join(" ");
    if (message) this.#refuse(new Error(message));
    else this.#outcome.refused("");
  }

  #publish(before: Scene, asked: Head, { head, columns }: ExchangedDocument): void {
    const ids = columns.map(({ known = 0, fresh }) => {
      if (!fresh) return before.columns[known] ?? "";
      const id = `${this.#id}-${this.#serial++}`;
      this.#kernel.sendColumn(id, fresh);
      return id;
    });
    this.#names = columns.map(({ known = 0, fresh }) => fresh?.name ?? this.#names[known] ?? "");
    const scene = sceneOf(JSON.parse(head), ids, this.#names, this.#id);
    if (!isSame({ ...scene, by: before.by }, before)) {
      this.#shown = scene;
      this.#model.set("_scene", scene);
      this.#kernel.keepOnly(ids);
    }
    for (const [name, value] of Object.entries(scene.settings)) {
      // A trait that Python has set meanwhile is for the next exchange.
      const trait = this.#model.get(name);
      if (isSame(trait, asked[name]) && !isSame(trait, value)) this.#model.set(name, value);
    }
    this.#model.save_changes();
  }

  #refuse({ message }: Error): void {
    this.#outcome.refused(message);
    this.#model.send({ refusal: message });
  }
}
