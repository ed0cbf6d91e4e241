import { mkdtempSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** A new, empty folder. It lies in the test file's own home, and is removed with that. */
export const newFolder = () => mkdtempSync(join(homedir(), 'folder-'));

/** The path of every file under a folder. */
export const filesUnder = (folder: string) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile())
    .sort();
