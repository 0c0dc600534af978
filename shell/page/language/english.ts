import type { Native } from "#page-module";

/** Runs a program's call, whose errors are English whoever reads the page. */
export function inEnglish<T>(native: Native, call: () => T): T {
  native.beginEnglish();
  try {
    return call();
  } finally {
    native.endEnglish();
  }
}
