import { constants } from 'node:fs';
import { open } from 'node:fs/promises';

/** Without the last flag, opening a pipe would wait for a writer. */
const FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

/** The text of a regular file. Anything else, a link included, gives `undefined`. */
export async function readText(path: string): Promise<string | undefined> {
  const file = await open(path, FLAGS).catch(skipUnreadable);
  try {
    return (await file?.stat())?.isFile()
      ? new TextDecoder().decode(await file?.readFile())
      : undefined;
  } finally {
    await file?.close();
  }
}

/** For what is gone, a link, or not ours to read. Any other failure must not look like no files. */
export function skipUnreadable(error: NodeJS.ErrnoException): undefined {
  if (['ENOENT', 'ENOTDIR', 'EISDIR', 'ELOOP', 'EACCES', 'ENXIO'].includes(error.code ?? ''))
    return undefined;
  throw error;
}
