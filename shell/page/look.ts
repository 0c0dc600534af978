// Gives the HTML the canvas's typeface, colours and zoom.
import type { Frame, Native } from "#page-module";

export async function loadTypeface(native: Native): Promise<void> {
  const faces = [false, true].map(
    (bold) => new FontFace("Inter", native.fontBytes(bold), { weight: bold ? "600" : "400" }),
  );
  for (const face of await Promise.all(faces.map((face) => face.load()))) document.fonts.add(face);
}

let shown = "";

export function matchLook(native: Native, { dark, zoom }: Pick<Frame, "dark" | "zoom">): void {
  if (shown === `${dark} ${zoom}`) return;
  shown = `${dark} ${zoom}`;
  const { style } = document.documentElement;
  style.colorScheme = dark ? "dark" : "light";
  style.setProperty("--px", `${zoom}px`);
  for (const [name, colour] of native.themeColours(dark)) style.setProperty(`--${name}`, colour);
}
