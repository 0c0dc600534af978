// Opens an .xls workbook off the main thread. The bundler serves this file as "#workbook-worker".
import { oldSheetsOf } from "../../tables/workbook/xls.ts";

addEventListener("message", ({ data }: MessageEvent<Uint8Array>) => {
  oldSheetsOf(data).then(postMessage, ({ message }: Error) => postMessage(new Error(message)));
});
