// The button on an enlarged chart or table that saves it as a picture.
import type { Page } from "../page.ts";
import { download } from "../transfer.ts";
import { plotPicture } from "./files.ts";

export function installStagePicture(page: Page): void {
  for (const format of ["png", "svg"] as const) {
    page.onRequest(`save-${format}`, (view) => {
      const saved = plotPicture(page, format, view).then(({ file }) =>
        download(file.name, file, file.type),
      );
      void page.track(saved).catch((error: Error) => page.notify(error.message));
    });
  }
}
