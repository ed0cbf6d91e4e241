import { isUtf8 } from 'node:buffer';
import { accessSync, constants, readFileSync } from 'node:fs';
import { ConfigError } from './plan';

const { default: writeFileAtomic } = await import('write-file-atomic');

/** The text keeps its byte order mark. Other encodings would not survive being written back. */
export function readConfig(path: string): string {
  const bytes = readFileSync(path);
  if (!isUtf8(bytes) || bytes.includes(0)) throw new ConfigError('it is not UTF-8 text');
  return bytes.toString();
}

/** Follows a symbolic link, and keeps the file's mode and owner. */
export function writeConfig(path: string, text: string): void {
  // A rename would replace a read-only file too.
  accessSync(path, constants.W_OK);
  writeFileAtomic.sync(path, text);
}
