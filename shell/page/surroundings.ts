// What the browser says of the canvas and of the person's preferences.
import type { Surroundings } from "#page-module";

let hostIsDark: boolean | undefined;

/** The theme of the page around this one, which then stands for the system's. */
export function setHostDark(isDark: boolean): void {
  hostIsDark = isDark;
}

/** Calls `onChange` when any of it changes. The result reads it, and fits the canvas to its box. */
export function watchSurroundings(
  stage: HTMLElement,
  canvas: HTMLCanvasElement,
  onChange: () => void,
): () => Surroundings {
  const watch = (query: string): MediaQueryList =>
    Object.assign(matchMedia(query), { onchange: onChange });
  const dark = watch("(prefers-color-scheme: dark)");
  const reducedMotion = watch("(prefers-reduced-motion: reduce)");
  const touch = watch("(any-pointer: coarse)");
  let density: MediaQueryList | undefined;
  new ResizeObserver(onChange).observe(stage);

  return () => {
    const ratio = devicePixelRatio;
    // No event tells of any change of density: a query hears only of leaving the one it names.
    if (!density?.matches) density = watch(`(resolution: ${ratio}dppx)`);
    const box = stage.getBoundingClientRect();
    const width = Math.round(box.width * ratio);
    const height = Math.round(box.height * ratio);
    // A whole number of device pixels, so that the browser does not resample the picture.
    canvas.style.width = `${width / ratio}px`;
    canvas.style.height = `${height / ratio}px`;
    return {
      width,
      height,
      devicePixelRatio: ratio,
      dark: hostIsDark ?? dark.matches,
      reducedMotion: reducedMotion.matches,
      touch: touch.matches,
    };
  };
}
