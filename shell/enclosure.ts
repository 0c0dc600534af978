// A scene or a lesson inside the page's own HTML. It is text work, since the command has no DOM.

/** Of the element that holds it. With `data-scorm`, the page looks for a course platform. */
export const enclosureId = "packed-scene";

const enclosure = new RegExp(`<script id="${enclosureId}"[^>]*>([^<]*)</script>`);

/** The page's script, which mentions all of this, comes after the head. */
function splitAtHead(html: string): [string, string] {
  const end = Math.max(html.indexOf("</head>"), 0);
  return [html.slice(0, end), html.slice(end)];
}

/** `encoded` takes the place of whatever the page enclosed before. */
export function enclose(html: string, encoded: string, forPlatform = false): string {
  const [head, rest] = splitAtHead(html);
  // A script of this type is only data, so the page's content security policy stays the same.
  const tag = `<script id="${enclosureId}" type="text/plain"${forPlatform ? " data-scorm" : ""}>`;
  return `${head.replace(enclosure, "")}${tag}${encoded}</script>${rest}`;
}

export const enclosedIn = (html: string): string | undefined =>
  enclosure.exec(splitAtHead(html)[0])?.[1];
