// Input for the canvas. Positions are CSS pixels from its corner.
import type { InputDetail, Native } from "#page-module";

type InputKind = Parameters<Native["sendInput"]>[1];

export const plainInput: InputDetail = {
  x: 0,
  y: 0,
  dx: 0,
  dy: 0,
  scale: 1,
  text: "",
  touch: false,
  shiftKey: false,
  altKey: false,
};

/** Queues input for a twin, or for the page itself if `id` is 0, and asks for a frame. */
export type Send = (id: number, kind: InputKind, detail?: Partial<InputDetail>) => void;
