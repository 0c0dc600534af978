// Turns the element's attributes into the frame's address. The page checks their values.
import type { StartMessage } from "./protocol.ts";

/** A change to one of these starts the playground afresh. */
export const startingAttributes = ["src", "link", "data", "scene", "lesson", "save", "receive"];

/** HTML's attributes, the element's own, and those that frameworks add. */
const notSettings =
  /^(id|class|style|title|dir|slot|part|role|hidden|inert|tabindex|translate|name|width|height|loading|on.*|(aria|x|v|ng)-.*|data-(?!seed$).*|.*[^a-z-].*)$/;

export const isSetting = (name: string): boolean =>
  !notSettings.test(name) && !startingAttributes.includes(name);

export const keyText = (name: string, value: string): string =>
  `${name}=${encodeURIComponent(value)}`;

/** `lesson` is a built-in lesson's key, or the address of a file. */
function fileAddress(element: Element): string | undefined {
  const lesson = element.getAttribute("lesson") ?? "";
  const lessonFile = /[./:]/.test(lesson) ? lesson : undefined;
  return lessonFile ?? element.getAttribute("scene") ?? element.getAttribute("data") ?? undefined;
}

/** The host's page, and the element's id if it has one. */
const saveName = ({ id }: Element): string => `${location.pathname}${location.search}#${id}`;

const fileName = (address: string): string =>
  address
    .replace(/[?#].*/, "")
    .split("/")
    .pop() ?? "";

export function frameAddress(element: Element, usualPage: string): string {
  const address = new URL(element.getAttribute("src") ?? usualPage, document.baseURI);
  const file = fileAddress(element);
  const lesson = element.getAttribute("lesson");
  // The frame takes the first of its own keys and the last of a scene's, so attributes beat `link`.
  const keys = [
    keyText("save", element.getAttribute("save") ?? saveName(element)),
    keyText("receive", element.getAttribute("receive") ?? ""),
    "await=start",
    file && keyText("file", fileName(file)),
    address.hash.slice(1),
    element.getAttribute("link")?.replace(/^.*?#/, ""),
    lesson && lesson !== file && keyText("lesson", lesson),
    ...[...element.attributes].map(({ name, value }) => isSetting(name) && keyText(name, value)),
  ];
  address.hash = keys.filter(Boolean).join("&");
  return address.href;
}

/** The host fetches the file, with its own cookies: the playground itself makes no request. */
export async function fetchFile(element: Element): Promise<Pick<StartMessage, "file" | "error">> {
  const address = fileAddress(element);
  if (address === undefined) return {};
  try {
    // Asks the server each time, so that a corrected file reaches returning students.
    const response = await fetch(address, { cache: "no-cache" });
    if (!response.ok) throw new Error(`status ${response.status}`);
    return { file: new File([await response.blob()], decodeURIComponent(fileName(response.url))) };
  } catch (error) {
    return { error: `${address} could not be loaded: ${(error as Error).message}.` };
  }
}
