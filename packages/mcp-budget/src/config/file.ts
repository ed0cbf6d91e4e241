import { isUtf8 } from 'node:buffer';
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ConfigError } from './config-error';

/** What follows a config's name in the name of the copy that is to replace it. */
const DRAFT = /\.mcp-budget-[\da-f-]{36}$/;

/** The text keeps its byte order mark. Other encodings would not survive being written back. */
export function readConfig(path: string): string {
  const bytes = fs.readFileSync(path);
  if (!isUtf8(bytes) || bytes.includes(0)) throw new ConfigError('it is not UTF-8 text');
  return bytes.toString();
}

/**
 * Replaces the file whole or not at all. It follows a symbolic link, and keeps the mode and owner.
 * `write-file-atomic` cannot do this job: on a full disk it takes a partial write for a whole one.
 */
export function writeConfig(path: string, text: string): void {
  const target = fs.realpathSync(path);
  // A rename would replace a read-only file too.
  fs.accessSync(target, fs.constants.W_OK);
  const { mode, uid, gid } = fs.statSync(target);
  const draft = `${target}.mcp-budget-${randomUUID()}`;
  try {
    fs.writeFileSync(draft, text, { flag: 'wx', mode: 0o600, flush: true });
    fs.chownSync(draft, uid, gid);
    fs.chmodSync(draft, mode);
    fs.renameSync(draft, target);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** A run that was killed while writing left its copy, which has all of the config's secrets. */
export function removeDrafts(path: string): void {
  const target = fs.realpathSync(path);
  for (const name of fs.readdirSync(dirname(target))) {
    if (DRAFT.test(name) && name.replace(DRAFT, '') === basename(target)) {
      fs.rmSync(join(dirname(target), name), { force: true });
    }
  }
}
