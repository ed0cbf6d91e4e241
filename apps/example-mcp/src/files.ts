import { lstat, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { IgnoreRules } from './ignore-rules';
import { readText, skipUnreadable } from './read-text';

export interface FileRow {
  /** Relative to the root, with forward slashes. */
  path: string;
  bytes: number;
}

/** A larger file is listed, but not read. */
export const MAX_READ_BYTES: number = 2 * 1024 * 1024;

const LARGEST_FILES = 24;

type DatedRow = FileRow & { changedMs: number };

/** Every regular file under `root` that is not hidden and that git would not skip, in a stable order. No link is followed. */
export async function listFiles(root: string): Promise<FileRow[]> {
  return (await statFiles(root)).map(({ path, bytes }) => ({ path, bytes }));
}

/** All that the file system knows of the largest files: a short list of wide records, as many tools return. */
export async function describeLargest(root: string): Promise<object[]> {
  const files = (await listFiles(root)).sort((a, b) => b.bytes - a.bytes).slice(0, LARGEST_FILES);
  return Promise.all(files.map(async ({ path }) => ({ path, ...(await lstat(join(root, path))) })));
}

/** The list of `listFiles`, with the time of each file's last change. */
export async function statFiles(root: string): Promise<DatedRow[]> {
  const names = await namesIn(root);
  return statFolder(root, '', names, await IgnoreRules.at(root));
}

async function statFolder(
  root: string,
  folder: string,
  allNames: string[],
  rules: IgnoreRules,
): Promise<DatedRow[]> {
  // Hidden files, such as `.env`, hold secrets more often than code. ripgrep skips them too.
  const names = allNames.filter((name) => !name.startsWith('.') && !rules.skips(name));
  const statFile = async (name: string): Promise<DatedRow[]> => {
    const path = folder + name;
    const stats = await lstat(join(root, path)).catch(skipUnreadable);
    return stats?.isFile() ? [{ path, bytes: stats.size, changedMs: stats.ctimeMs }] : [];
  };
  const found = await Promise.all(names.filter((name) => !name.endsWith('/')).map(statFile));
  // One folder at a time, so that a large tree cannot use up the file handles.
  for (const name of names.filter((name) => name.endsWith('/'))) {
    const path = join(root, folder, name);
    const inside = (await namesIn(path).catch(skipUnreadable)) ?? [];
    const inner = await rules.enter(name, path, inside.some(isGit));
    found.push(await statFolder(root, folder + name, inside, inner));
  }
  return found.flat();
}

async function namesIn(path: string): Promise<string[]> {
  const entries = await readdir(path, { withFileTypes: true });
  return entries.map((entry) => entry.name + (entry.isDirectory() ? '/' : '')).sort();
}

function isGit(name: string): boolean {
  return name === '.git' || name === '.git/';
}

/** The lines of each text file, one file at a time. */
export async function* readFiles(
  root: string,
  files: FileRow[],
): AsyncGenerator<[string, string[]]> {
  for (const { path, bytes } of files) {
    const text = bytes > MAX_READ_BYTES ? undefined : await readText(join(root, path));
    if (text !== undefined && !text.includes('\0')) yield [path, text.split(/\r?\n/)];
  }
}
