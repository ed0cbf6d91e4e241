// Any other process may remove a file at any moment, so a missing one is never an error.
import { constants, unlinkSync } from 'node:fs';

export const FILE_MODE = 0o600;
/** Windows has no `O_NOFOLLOW`. */
export const NO_FOLLOW: number = constants.O_NOFOLLOW ?? 0;

export function ignoreMissing(error: unknown): undefined {
  if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
  throw error;
}

export function unlessMissing<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch (error) {
    return ignoreMissing(error);
  }
}

/** Whether it was this call that removed the file. */
export function removeFile(path: string): boolean {
  try {
    unlinkSync(path);
    return true;
  } catch (error) {
    return ignoreMissing(error) ?? false;
  }
}
