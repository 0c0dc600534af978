// The run-time of a SCORM 1.2 platform, which a window around this one provides.
import { enclosureId } from "../../enclosure.ts";

type Call = "LMSInitialize" | "LMSGetValue" | "LMSSetValue" | "LMSCommit" | "LMSFinish";
type Api = Record<Call, (...values: string[]) => unknown>;

/** A window of another site cannot be looked into, but the one around it perhaps can. */
function apiAround(start: Window | null | undefined): Api | undefined {
  for (let at = start; at; at = at.parent === at ? null : at.parent) {
    try {
      const { API } = at as Window & { API?: Api };
      if (API) return API;
    } catch {}
  }
  return undefined;
}

export class ScormApi {
  readonly #began = performance.now();

  private constructor(private readonly api: Api) {}

  /** Nothing if there is no platform, or it will not begin. */
  static connect(): ScormApi | undefined {
    const api = apiAround(window) ?? apiAround(window.top?.opener);
    const platform = api && new ScormApi(api);
    return platform && platform.#call("LMSInitialize", "") === "true" ? platform : undefined;
  }

  get(key: string): string {
    return this.#call("LMSGetValue", `cmi.${key}`);
  }

  /** Offers every value, and says whether all were taken. */
  set(values: Record<string, string>): boolean {
    return Object.entries(values)
      .map(([key, value]) => this.#call("LMSSetValue", `cmi.${key}`, value))
      .every((answer) => answer === "true");
  }

  commit(): boolean {
    const seconds = Math.round((performance.now() - this.#began) / 1000);
    const time = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
    this.set({ "core.session_time": time.map((part) => String(part).padStart(2, "0")).join(":") });
    return this.#call("LMSCommit", "") === "true";
  }

  finish(): void {
    this.#call("LMSFinish", "");
  }

  /** A platform that throws has refused. */
  #call(name: Call, ...values: string[]): string {
    try {
      return String(this.api[name](...values) ?? "");
    } catch {
      return "";
    }
  }
}

export const isScormPackage = (): boolean =>
  document.getElementById(enclosureId)?.hasAttribute("data-scorm") ?? false;

let connected: ScormApi | undefined;

/** The platform around a package's page. It is not touched before the first call. */
export function coursePlatform(): ScormApi | undefined {
  if (isScormPackage()) connected ??= ScormApi.connect();
  return connected;
}
