// What the page knows of the frame that it is in. It is read once: a host that changes the address
// later cannot widen what it was given.

export const isFramed = window.parent !== window;

/** False where a host has made the page from its text, as a notebook does. No link can lead there. */
export const hasAddress = !/^(blob|about):/.test(location.href);

/** Keys of a link that are for the frame or the reader, not the scene. */
export const frameKeys = ["save", "receive", "await", "file", "lang"];

const keys = new URLSearchParams(isFramed ? location.hash.slice(1) : "");

/** The name under which the host wants work kept, or "off". */
export const saveName = keys.get("save");

/** A notebook holds what is on screen in its kernel. */
export const hostKeepsScreen = !hasAddress && saveName === "off";

/** Whether the host may read what the student imports. */
export const hostReceivesImports = keys.get("receive") === "imports";

/** Whether the host is the element, which says what to start from. */
export const awaitsHost = keys.has("await");

/** As the browser reports it, so a host cannot pose as another. Empty if it is not known. */
export const hostOrigin =
  location.ancestorOrigins?.[0] ?? (document.referrer && new URL(document.referrer).origin);

/** A browser tells a frame no more than the origin of a page on another site. */
const referrerIsWhole = hostOrigin === location.origin || document.referrer !== `${hostOrigin}/`;

/** The name under which work is kept, or else the host's page. Empty if neither is known. */
export const hostPage = saveName ?? (referrerIsWhole ? document.referrer : "");
