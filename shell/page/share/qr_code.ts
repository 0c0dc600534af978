// A link as a QR code.

import { encode } from "uqr";
import { tr } from "../../messages.ts";

/** Bytes in the largest code, at the lowest level of error correction. */
const capacity = 2953;

/** Nothing if the link does not fit in one. Black on white in both themes, as scanners expect. */
export function qrCode(link: string): SVGSVGElement | undefined {
  if (link.length > capacity) return undefined;
  const { data, size } = encode(link, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const namespace = "http://www.w3.org/2000/svg";
  const path = document.createElementNS(namespace, "path");
  path.setAttribute("d", squares.join(""));
  const picture = document.createElementNS(namespace, "svg");
  picture.setAttribute("viewBox", `0 0 ${size} ${size}`);
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", tr("QR code of the link"));
  picture.classList.add("qr-code");
  picture.append(path);
  return picture;
}
