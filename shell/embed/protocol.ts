// The messages between a host page and the playground in its frame.

export type Call = { knn: "call"; id?: unknown; method: unknown; args?: unknown };
/** The element's answer to an "await-start" event. */
export interface StartMessage {
  knn: "start";
  /** The fragments of the page's elements, and which of them this is. */
  embeds: string[];
  position: number;
  /** If it could not fetch its file, it says why. */
  file?: File;
  error?: string;
}
export type ToFrame = Call | StartMessage;

export type Reply = { knn: "reply"; id: unknown; value?: unknown; error?: string };
export type EventType = "await-start" | "ready" | "change" | "lesson";
export type ToHost =
  | Reply
  | { knn: "event"; type: EventType; detail?: unknown }
  | { knn?: undefined; subject: "lti.frameResize"; height: number };
