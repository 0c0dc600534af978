// The plot's SVG as a PNG.
import { tr } from "../../messages.ts";

/** Pixels for each of the SVG's, so that the picture stays sharp on a slide. */
const density = 2;

export async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  // Some browsers will not read back a canvas on which an SVG from a blob address was drawn.
  image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = image.naturalWidth * density;
  canvas.height = image.naturalHeight * density;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/png"));
  if (!png) throw new Error(tr("The browser could not make a PNG of the plot. Try SVG."));
  return png;
}
