// Defines <knn-playground>: the page in a frame, with its methods and events.
import { fetchFile, frameAddress, isSetting, keyText, startingAttributes } from "./attributes.ts";
import { Connection } from "./connection.ts";
import type { EventType } from "./protocol.ts";

const script = document.currentScript as HTMLScriptElement | null;
const usualPage = new URL("index.html", script?.src || document.baseURI).href;

// A constructed sheet needs nothing from the host's content security policy.
const style = new CSSStyleSheet();
style.replaceSync(`
  :host { display: block; }
  :host([hidden]) { display: none; }
  div, iframe { display: block; width: 100%; height: 100%; border: 0; }`);

const connected = new Set<Element>();

class PlaygroundElement extends HTMLElement {
  readonly #box = document.createElement("div");
  readonly #sizing = new CSSStyleSheet();
  readonly #nearness = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#connect(),
    { rootMargin: "200px" },
  );
  readonly #attributes = new MutationObserver((records) => this.#follow(records));
  #connection?: Connection;
  #wantedHeight = 640;

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [style, this.#sizing];
    shadow.append(this.#box);
  }

  connectedCallback(): void {
    connected.add(this);
    this.#attributes.observe(this, { attributes: true });
    this.#resize();
    if (this.getAttribute("loading") === "eager") this.#connect();
    else this.#nearness.observe(this);
  }

  disconnectedCallback(): void {
    connected.delete(this);
    this.#attributes.disconnect();
    this.#nearness.disconnect();
    this.#disconnect();
  }

  getState(): Promise<unknown> {
    return this.#call("getState");
  }

  setState(patch: unknown): Promise<unknown> {
    return this.#call("setState", patch);
  }

  predict(queries: unknown): Promise<unknown> {
    return this.#call("predict", queries);
  }

  /** In the host's window, also where the element is scaled, as on a slide. */
  async toClient(position: unknown): Promise<[number, number]> {
    const [x, y] = (await this.#call("toClient", position)) as [number, number];
    const { left, top, width } = this.#box.getBoundingClientRect();
    const scale = Math.abs(width - this.#box.offsetWidth) < 1 ? 1 : width / this.#box.offsetWidth;
    return [left + x * scale, top + y * scale];
  }

  toLink(): Promise<unknown> {
    return this.#call("toLink");
  }

  settled(): Promise<unknown> {
    return this.#call("settled");
  }

  getProgress(): Promise<unknown> {
    return this.#call("getProgress");
  }

  open(file: File): Promise<unknown> {
    return this.#call("open", file);
  }

  async #call(method: string, ...args: unknown[]): Promise<unknown> {
    if (!this.isConnected)
      throw new Error("Add <knn-playground> to the document before calling it.");
    this.#follow(this.#attributes.takeRecords());
    return this.#connect().call(method, ...args);
  }

  #connect(): Connection {
    if (this.#connection) return this.#connection;
    this.#nearness.disconnect();
    const frame = document.createElement("iframe");
    frame.title = this.title || "k-nearest neighbours playground";
    frame.allow = "clipboard-write";
    frame.src = frameAddress(this, usualPage);
    this.#connection = new Connection(frame, {
      onEvent: (type, detail) => void this.#hear(type, detail),
      onHeight: (height) => this.#resize(height),
    });
    this.#box.replaceChildren(frame);
    return this.#connection;
  }

  #disconnect(): void {
    this.#connection?.close();
    this.#connection = undefined;
    this.#box.replaceChildren();
  }

  async #hear(type: EventType, detail: unknown): Promise<void> {
    if (type !== "await-start") return void this.dispatchEvent(new CustomEvent(type, { detail }));
    const file = await fetchFile(this);
    // In the page's order, then those in shadow trees.
    const all = [...new Set([...document.getElementsByTagName(this.localName), ...connected])];
    const embeds = all.map((embed) => new URL(frameAddress(embed, usualPage)).hash);
    this.#connection?.post({ knn: "start", embeds, position: all.indexOf(this), ...file });
  }

  /** As a rule of `:host`, so that the host's own styles win. */
  #resize(wanted = this.#wantedHeight): void {
    this.#wantedHeight = wanted;
    const height = Number.parseFloat(this.getAttribute("height") ?? "") || Number(wanted);
    this.#sizing.replaceSync(`:host { height: ${height}px; }`);
  }

  #follow(records: MutationRecord[]): void {
    const names = records.map((record) => record.attributeName ?? "");
    if (names.includes("height")) this.#resize();
    if (!this.#connection) return;
    if (names.some((name) => startingAttributes.includes(name))) {
      this.#disconnect();
      this.#connect();
      return;
    }
    // A setting whose attribute is removed stays as it is, but these lists become empty.
    const keys = names
      .filter(
        (name) => isSetting(name) && (this.hasAttribute(name) || ["hide", "lock"].includes(name)),
      )
      .map((name) => keyText(name, this.getAttribute(name) ?? ""));
    if (keys.length > 0) this.#connection.call("applyKeys", keys.join("&")).catch(() => {});
  }
}

if (!customElements.get("knn-playground"))
  customElements.define("knn-playground", PlaygroundElement);
