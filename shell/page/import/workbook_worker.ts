// Opens a workbook off the main thread. The bundler serves this file as "#workbook-worker".
import { sheetsOf } from "../../tables/workbook.ts";
import type { Parts } from "../../tables/workbook_archive.ts";

addEventListener("message", ({ data }: MessageEvent<Parts>) => {
  sheetsOf(data).then(postMessage, ({ message }: Error) => postMessage(new Error(message)));
});
