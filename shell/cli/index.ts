// The `knn-playground` command. It is bundled into dist/, beside the files that it hands out.
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { exportSite } from "./export_site.ts";
import { mark, writeScorm } from "./homework.ts";
import { policyFor } from "./policy.ts";
import { serve, usualPort } from "./serve.ts";

const usage = `Usage:
  knn-playground [--port N]            Serve the playground on this computer (port ${usualPort} if it is free)
  knn-playground export DIR [--force]  Write the static site into DIR; --force replaces others' files
  knn-playground policy                Print a strict Content-Security-Policy for this build of the page
  knn-playground scorm LESSON OUT.zip  Write a SCORM 1.2 package; LESSON is a file or a built-in lesson's key
  knn-playground mark LESSON HAND-IN...  Print the gradebook as CSV; a hand-in is a file, a folder or a zip`;

const dist = fileURLToPath(new URL(".", import.meta.url));

async function main(): Promise<string> {
  const { values, positionals } = parseArgs({
    options: {
      port: { type: "string" },
      force: { type: "boolean", default: false },
      help: { type: "boolean", short: "h" },
    },
    allowPositionals: true,
  });
  const [command, path, ...rest] = positionals;
  if (values.help) return usage;
  if (command === undefined) {
    return `The k-NN playground is at ${await serve(dist, values.port)}\nPress Ctrl+C to stop.`;
  }
  if (command === "policy") return policyFor(dist);
  if (command === "scorm") {
    if (!path || !rest[0] || rest[1]) throw new Error(`scorm takes a lesson and a zip.\n${usage}`);
    return writeScorm(dist, path, rest[0]);
  }
  if (command === "mark") {
    if (!path || !rest[0]) throw new Error(`mark takes a lesson and hand-ins.\n${usage}`);
    return mark(path, rest);
  }
  if (command !== "export") throw new Error(`There is no command "${command}".\n${usage}`);
  if (!path || rest.length > 0) throw new Error(`export takes one folder.\n${usage}`);
  return `Wrote ${exportSite(dist, path, values.force).join(", ")} into ${path}`;
}

main().then(console.log, (error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
