// The My work dialog.
import { downloadBy } from "./sharing.mjs";

/** Each document as "name, n rows", newest first. Leaves the dialog open. */
export async function myWork(app) {
  if ((await app.page.locator("dialog[open]").count()) === 0) await app.action("My work");
  const items = await app.find("listitem").allInnerTexts();
  return items.map((text) =>
    [text.split("\n")[0], ...(text.match(/[\d,]+ rows?/) ?? [])].join(", "),
  );
}

/** The button of the document at that position in the list. */
export const buttonOf = (app, position, label) =>
  app
    .find("listitem")
    .nth(position)
    .getByRole("button", { name: new RegExp(`^${label} `) });

/** By its name and rows, as `myWork` gives them. */
export async function openDocument(app, wanted) {
  await app.click(buttonOf(app, (await myWork(app)).indexOf(wanted), "Open"));
}

export const backupAt = (app, position) => downloadBy(app, buttonOf(app, position, "Download"));
