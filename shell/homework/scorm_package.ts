// A lesson as a SCORM 1.2 package: the whole page with the lesson inside, and a manifest.
import { strToU8, zipSync } from "fflate";
import type { Snapshot } from "#page-module";
import { enclose } from "../enclosure.ts";
import { encode } from "../page/share/encoding.ts";
import { packedBlob } from "../page/share/snapshot.ts";

/** In characters, as the standard's schema has it. */
const longestTitle = 200;

/** XML has no way to write most control characters. */
const xmlText = (text: string): string =>
  [...text.replace(/[\p{Cc}\ufffe\uffff]/gu, " ")]
    .slice(0, longestTitle)
    .join("")
    .replace(/[<>&]/g, (letter) => `&#${letter.charCodeAt(0)};`);

const manifest = (title: string): string => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="knn-playground" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${xmlText(title)}</title>
      <item identifier="lesson" identifierref="page"><title>${xmlText(title)}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;

/** `html` is the page, and `lesson` the students' copy. */
export async function scormPackage(
  html: string,
  lesson: Snapshot,
): Promise<Uint8Array<ArrayBuffer>> {
  const files = {
    "imsmanifest.xml": strToU8(manifest(lesson.title())),
    "index.html": strToU8(enclose(html, await encode(await packedBlob(lesson)), true)),
  };
  // Most of the page is compressed already.
  return zipSync(files, { level: 0 });
}
