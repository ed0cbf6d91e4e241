// In a folder that processes share, any file can go at any moment, so a missing one is no error.

/** For a `catch`: rethrows any error but that of a missing file. */
export function ignoreMissing(error: unknown): undefined {
  if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
  throw error;
}

/** What `act` returns, or `undefined` if it finds its file missing. */
export function unlessMissing<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch (error) {
    return ignoreMissing(error);
  }
}
