import { XzReadableStream } from "xz-decompress";

/** The reverse of tools/xz.mjs. */
export function unpack(packed: string): Promise<ArrayBuffer> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  // Uint8Array.from would call a function for each byte, and delay the first picture.
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new XzReadableStream(new Blob([bytes]).stream())).arrayBuffer();
}
