import { chmodSync, existsSync, lstatSync, mkdirSync, type Stats } from 'node:fs';
import { dirname } from 'node:path';

const FOLDER_MODE = 0o700;
const OPEN_TO_OTHERS = 0o077;
const WRITABLE_BY_ALL = 0o002;
/** With this bit, only its owner can rename what is in a folder. */
const STICKY = 0o1000;

/** Windows has neither user ids nor modes. There, a folder inherits its parent's access list. */
const HAS_OWNERS = process.platform !== 'win32';

/**
 * Whether our folder exists. Throws if someone else could read it, or could have put it there.
 * Its parent is the folder that the user named, which is checked but never changed.
 */
export function checkPrivateFolder(path: string): boolean {
  const parent = statOwnFolder(dirname(path));
  if (!parent) return false;
  if (HAS_OWNERS && parent.mode & WRITABLE_BY_ALL && !(parent.mode & STICKY)) {
    throw new Error(`${dirname(path)} can be changed by every user.`);
  }
  const own = statOwnFolder(path);
  if (HAS_OWNERS && own && own.mode & OPEN_TO_OTHERS) {
    chmodSync(path, FOLDER_MODE);
    // Some file systems accept a mode and ignore it.
    if (lstatSync(path).mode & OPEN_TO_OTHERS) throw new Error(`${path} cannot be made private.`);
  }
  return own !== undefined;
}

export function createPrivateFolder(path: string): void {
  if (checkPrivateFolder(path)) return;
  makeFolders(path);
  // Someone else may have been quicker.
  checkPrivateFolder(path);
}

/** Node's `recursive` option reports a read-only disk as ENOENT, which would mislead an operator. */
function makeFolders(path: string): void {
  const parent = dirname(path);
  if (parent !== path && !existsSync(parent)) makeFolders(parent);
  try {
    mkdirSync(path, FOLDER_MODE);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}

function statOwnFolder(path: string): Stats | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (stats.isSymbolicLink()) throw new Error(`${path} is a symbolic link. Name a real folder.`);
  if (!stats.isDirectory()) throw new Error(`${path} is not a folder.`);
  if (HAS_OWNERS && stats.uid !== process.geteuid?.()) {
    throw new Error(`${path} belongs to another user.`);
  }
  return stats;
}
