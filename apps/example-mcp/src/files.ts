import { constants } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import ignore, { type Ignore } from 'ignore';

export interface FileRow {
  /** Relative to the root, with forward slashes. */
  path: string;
  bytes: number;
}

/** A larger file is listed, but not read. */
const MAX_READ_BYTES = 2 * 1024 * 1024;

/** The `.gitignore` of a folder, which applies to the paths that start with `folder`. */
interface Rules {
  folder: string;
  patterns: Ignore;
}

/** Every regular file under `root`, in a stable order. No symbolic link is ever followed. */
export async function listFiles(
  root: string,
  folder = '',
  inherited: Rules[] = [],
): Promise<FileRow[]> {
  const patterns = ignore({ ignorecase: false }).add(
    (await readText(root, `${folder}.gitignore`)) ?? '',
  );
  const rules = [{ folder, patterns }, ...inherited];
  const entries = await readdir(join(root, folder), { withFileTypes: true }).catch(skipUnreadable);
  entries?.sort((a, b) => (a.name < b.name ? -1 : 1));

  const found = (entries ?? []).map(async (entry) => {
    const path = folder + entry.name + (entry.isDirectory() ? '/' : '');
    if (entry.name === '.git' || isIgnored(path, rules)) return [];
    if (entry.isDirectory()) return listFiles(root, path, rules);
    const stats = entry.isFile() && (await stat(join(root, path)).catch(skipUnreadable));
    return stats ? [{ path, bytes: stats.size }] : [];
  });
  return (await Promise.all(found)).flat();
}

/** The lines of each text file, one file at a time. */
export async function* readFiles(
  root: string,
  files: FileRow[],
): AsyncGenerator<[string, string[]]> {
  for (const { path, bytes } of files) {
    const text = bytes > MAX_READ_BYTES ? undefined : await readText(root, path);
    if (text !== undefined && !text.includes('\0')) yield [path, text.split(/\r?\n/)];
  }
}

async function readText(root: string, path: string): Promise<string | undefined> {
  const flag = constants.O_RDONLY | constants.O_NOFOLLOW;
  const bytes = await readFile(join(root, path), { flag }).catch(skipUnreadable);
  return bytes && new TextDecoder().decode(bytes);
}

/** As in git, the nearest `.gitignore` with an opinion decides. */
function isIgnored(path: string, rules: Rules[]): boolean {
  const verdicts = rules.map(({ folder, patterns }) => patterns.test(path.slice(folder.length)));
  return verdicts.find(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}

/** For what is gone, a link, or not ours to read. Any other failure must not look like no files. */
function skipUnreadable(error: NodeJS.ErrnoException): undefined {
  if (['ENOENT', 'ELOOP', 'EACCES', 'EISDIR'].includes(error.code ?? '')) return undefined;
  throw error;
}
