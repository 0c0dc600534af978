// Messages to and from the parent window, and no other.
import type { Call, StartMessage, ToFrame, ToHost } from "../../embed/protocol.ts";
import { isFramed } from "./frame.ts";

/** Any origin will do: a frame ends with its parent's document, so it has only ever one host. */
export const post = (message: ToHost): void => parent.postMessage(message, "*");

let earlyCalls: Call[] = [];
let takeCall = (call: Call): void => void earlyCalls.push(call);
let takeStart: ((message: StartMessage) => void) | undefined;

// From the first moment, since a host may call as soon as the frame has loaded.
addEventListener("message", ({ source, data }: MessageEvent<ToFrame | null>) => {
  if (!isFramed || source !== parent) return;
  if (data?.knn === "call") takeCall(data);
  if (data?.knn === "start") takeStart?.(data);
});

/** Hears each call, starting with those that came before. */
export function onCall(listener: (call: Call) => void): void {
  takeCall = listener;
  earlyCalls.forEach(listener);
  earlyCalls = [];
}

export function startFromHost(): Promise<StartMessage> {
  return new Promise((resolve) => {
    takeStart = resolve;
    post({ knn: "event", type: "await-start" });
  });
}
