import { constants, unlinkSync } from 'node:fs';
import { ignoreMissing } from '@x/budget-core/internal';

export const FILE_MODE = 0o600;
/** Windows has no `O_NOFOLLOW`. */
export const NO_FOLLOW: number = constants.O_NOFOLLOW ?? 0;

/** Whether it was this call that removed the file. */
export function removeFile(path: string): boolean {
  try {
    unlinkSync(path);
    return true;
  } catch (error) {
    return ignoreMissing(error) ?? false;
  }
}
