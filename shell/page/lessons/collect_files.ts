// Files and folders that are picked or dropped.
import type { Collected } from "../../homework/hand_in_files.ts";
import { tr } from "../../messages.ts";
import { bytesOf } from "../share/encoding.ts";
import { pickFiles } from "../transfer.ts";

const collected = (file: File, name = file.webkitRelativePath || file.name): Collected => ({
  name,
  size: file.size,
  read: () => bytesOf(file),
});

/** None if the picker is cancelled. */
export const pickedFiles = async (ofFolder: boolean): Promise<Collected[]> =>
  (await pickFiles({ ofFolder })).map((file) => collected(file));

async function filesIn(entry: FileSystemEntry): Promise<Collected[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    return [collected(file, entry.fullPath.slice(1))];
  }
  // A folder gives its entries a hundred or so at a time.
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Collected[][] = [];
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (entries.length === 0) return found.flat();
    found.push(...(await Promise.all(entries.map(filesIn))));
  }
}

/** Chromium lets no page that was opened from a disk look into a dropped folder. */
function refuseFolder(cause: unknown): never {
  throw new Error(tr("The browser cannot read a dropped folder here. Press “Choose a folder”."), {
    cause,
  });
}

/** Call it during the event: the browser empties `data` afterwards. */
export async function droppedFiles(data: DataTransfer): Promise<Collected[]> {
  const found = [...data.items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesIn(entry).catch(refuseFolder);
    return file ? [collected(file)] : [];
  });
  return (await Promise.all(found)).flat();
}
