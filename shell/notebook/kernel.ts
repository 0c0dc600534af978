// Messages with the widget's Python side. It has every column, by id; a view asks for those it lacks.
import type { PlainColumn } from "#page-module";
import type { Model, SentColumn } from "./document.ts";

const bytesOf = ({ buffer, byteOffset, byteLength }: DataView): Uint8Array<ArrayBuffer> =>
  new Uint8Array(buffer as ArrayBuffer, byteOffset, byteLength);

export class Kernel {
  /**
   * After a reload, marimo starts a model from what Python last sent, without what a page has set
   * since. Until Python has sent its state afresh, a view must not write its own over it.
   */
  readonly caughtUp: Promise<void>;
  readonly #model: Model;
  readonly #columns = new Map<string, PlainColumn>();
  readonly #awaited = new Map<string, { column: Promise<PlainColumn>; arrive(): void }>();

  /** The caller's own columns come with the widget, so it shows while the kernel is busy. */
  constructor(model: Model) {
    this.#model = model;
    for (const { cells, ...sent } of model.get("_given") as (SentColumn & { cells: DataView })[]) {
      this.#hear(sent, [cells]);
    }
    model.on("msg:custom", (sent: SentColumn, buffers: DataView[] = []) =>
      this.#hear(sent, buffers),
    );
    this.caughtUp = new Promise((resolve) => {
      model.on("msg:custom", (sent: object) => "caughtUp" in sent && resolve());
    });
    model.send({ catchUp: true });
  }

  column(id: string): Promise<PlainColumn> {
    const held = this.#columns.get(id) ?? this.#awaited.get(id)?.column;
    if (held) return Promise.resolve(held);
    let arrive = (): void => {};
    const column = new Promise<PlainColumn>((resolve) => {
      arrive = () => resolve(this.#columns.get(id) as PlainColumn);
    });
    this.#awaited.set(id, { column, arrive });
    this.#model.send({ wanted: id });
    return column;
  }

  /** A message for each column keeps under the 10 MiB that a notebook's server takes. */
  sendColumn(id: string, column: PlainColumn): void {
    this.#columns.set(id, column);
    const { cells, ...rest } = column;
    this.#model.send({ ...rest, id }, undefined, [cells.slice().buffer]);
  }

  keepOnly(ids: string[]): void {
    const kept = new Set(ids);
    for (const id of this.#columns.keys()) if (!kept.has(id)) this.#columns.delete(id);
  }

  #hear({ id, name, levels, width }: SentColumn, [cells]: DataView[]): void {
    if (!cells) return;
    this.#columns.set(id, { name, levels: levels ?? undefined, width, cells: bytesOf(cells) });
    this.#awaited.get(id)?.arrive();
    this.#awaited.delete(id);
  }
}
