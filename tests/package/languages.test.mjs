// Each language's file against the texts in the code. `npm run messages` brings the files up to date.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  allCatalogues,
  formsOf,
  idOf,
  isTranslated,
  readCatalogue,
  slotsOf,
} from "../../tools/languages.mjs";
import { extract, sourceFiles } from "../../tools/messages.mjs";

const template = readCatalogue(extract(sourceFiles())).entries;
const catalogues = allCatalogues();

const wholeId = (entry) => JSON.stringify([idOf(entry), entry.msgid_plural]);

/** What is wrong with the forms of one entry. `forms` has the form of each count. */
function slotFaults({ msgid, msgid_plural: plural, msgstr }, forms) {
  if (msgstr.length !== (plural ? new Set(forms).size : 1)) return [`wrong forms: ${msgid}`];
  return msgstr.flatMap((text, form) => {
    // A form for one count alone may spell that count out.
    const mayOmit = plural && forms.indexOf(form) === forms.lastIndexOf(form) ? "{count}" : "";
    const slots = (of) =>
      String(
        slotsOf(of)
          .filter((slot) => slot !== mayOmit)
          .sort(),
      );
    const isSound = !/[{}]/.test(text.replace(/\{\w+\}/g, ""));
    return isSound && slots(text) === slots(plural ?? msgid) ? [] : [`other slots: ${text}`];
  });
}

function faultsOf(catalogue, wanted) {
  const given = catalogue.entries.filter(isTranslated);
  const without = (some, others) => {
    const ids = new Set(others.map(wholeId));
    return some.filter((entry) => !ids.has(wholeId(entry)));
  };
  const forms = formsOf(catalogue);
  return [
    ...without(wanted, given).map(({ msgid }) => `missing: ${msgid}`),
    ...without(catalogue.entries, wanted).map(({ msgid }) => `stale: ${msgid}`),
    ...given.flatMap((entry) => slotFaults(entry, forms)),
  ];
}

for (const catalogue of catalogues) {
  test(`${catalogue.code} has every text, no other, and the same slots`, () => {
    assert.deepEqual(faultsOf(catalogue, template), []);
  });
}

test("a missing, fuzzy or stale entry is found, and so are slots that differ", () => {
  const catalogue = readCatalogue(`msgid ""
msgstr "Language: fr\\nPlural-Forms: nplurals=2; plural=(n > 1);\\n"

#, fuzzy
msgid "Guessed"
msgstr "Deviné"

msgid "Gone"
msgstr "Parti"

msgid "Row {row}"
msgstr "Ligne {ligne}"

msgid "One row"
msgid_plural "{count} rows"
msgstr[0] "Une ligne"
msgstr[1] "{count} lignes"
`);
  const wanted = [{ msgid: "New" }, ...catalogue.entries.filter(({ msgid }) => msgid !== "Gone")];
  assert.deepEqual(faultsOf(catalogue, wanted), [
    "missing: New",
    "missing: Guessed",
    "stale: Gone",
    "other slots: Ligne {ligne}",
    "other slots: Une ligne", // which French also uses for 0
  ]);
});
