// The one script in the file that is not packed. It unpacks the page's own, and runs that.
import { XzReadableStream } from "xz-decompress";
import { tr } from "../messages.ts";
import { unpack } from "../unpack.ts";
import { byId } from "./dom.ts";
import { needsWasm, showFailure } from "./failure.ts";

unpack(byId("script").textContent).then(
  (bytes) => {
    const script = document.createElement("script");
    script.textContent = new TextDecoder().decode(bytes);
    // tools/bundle.mjs has the page take the decoder from here, so that the file holds it once.
    document.body.append(Object.assign(script, { XzReadableStream }));
  },
  (cause) => {
    console.warn(cause);
    showFailure(tr(needsWasm));
  },
);
