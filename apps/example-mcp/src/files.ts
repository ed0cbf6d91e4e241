import { constants } from 'node:fs';
import { lstat, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import ignore, { type Ignore } from 'ignore';

export interface FileRow {
  /** Relative to the root, with forward slashes. */
  path: string;
  bytes: number;
}

/** A larger file is listed, but not read. */
export const MAX_READ_BYTES: number = 2 * 1024 * 1024;

/** The `.gitignore` of a folder, which applies to the paths that start with `folder`. */
interface Rules {
  folder: string;
  patterns: Ignore;
}

/** Every regular file under `root`, in a stable order. No symbolic link is ever followed. */
export async function listFiles(root: string): Promise<FileRow[]> {
  return (await statFiles(root)).map(({ path, bytes }) => ({ path, bytes }));
}

/** The same list, with the time of each file's last change. */
export async function statFiles(
  root: string,
  folder = '',
  inherited: Rules[] = [],
): Promise<Array<FileRow & { changedMs: number }>> {
  const listing = readdir(join(root, folder), { withFileTypes: true });
  const entries = (await (folder ? listing.catch(skipUnreadable) : listing)) ?? [];
  const hasRules = entries.some((entry) => entry.name === '.gitignore' && entry.isFile());
  const text = hasRules && (await readText(root, `${folder}.gitignore`));
  const rules = text
    ? [{ folder, patterns: ignore({ ignorecase: false }).add(text) }, ...inherited]
    : inherited;
  const paths = entries
    .filter(({ name }) => name !== '.git')
    .map((entry) => folder + entry.name + (entry.isDirectory() ? '/' : ''))
    .filter((path) => !isIgnored(path, rules))
    .sort();

  const statFile = async (path: string) => {
    const stats = await lstat(join(root, path)).catch(skipUnreadable);
    return stats?.isFile() ? [{ path, bytes: stats.size, changedMs: stats.ctimeMs }] : [];
  };
  const found = await Promise.all(paths.filter((path) => !path.endsWith('/')).map(statFile));
  // One folder at a time, so that a large tree cannot use up the file handles.
  for (const path of paths.filter((path) => path.endsWith('/'))) {
    const inside = rules.map((outer) => admitFolder(outer, path));
    found.push(await statFiles(root, path, inside));
  }
  return found.flat();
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

/** Once a nearer `.gitignore` has let a folder in, an outer one must not hide all that it holds. */
function admitFolder({ folder, patterns }: Rules, path: string): Rules {
  const relative = path.slice(folder.length);
  if (!patterns.ignores(relative)) return { folder, patterns };
  const exception = `!/${relative.replace(/[\\*?[]/g, '\\$&')}`;
  return { folder, patterns: ignore({ ignorecase: false }).add([patterns, exception]) };
}

/** For what is gone, a link, or not ours to read. Any other failure must not look like no files. */
function skipUnreadable(error: NodeJS.ErrnoException): undefined {
  if (['ENOENT', 'ENOTDIR', 'EISDIR', 'ELOOP', 'EACCES'].includes(error.code ?? ''))
    return undefined;
  throw error;
}
