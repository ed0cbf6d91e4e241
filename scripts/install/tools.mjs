// Programs that only the install check needs. Each is fetched once, into an ignored folder.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../workspace.mjs';
import { installInto } from './project.mjs';

/** Returns the path of the command that has the package's name. */
export async function fetchTool(name, version) {
  const folder = join(root, '.cache/tools', `${name}-${version}`);
  const marker = join(folder, 'complete');
  if (!existsSync(marker)) {
    await installInto(folder, [`${name}@${version}`]);
    writeFileSync(marker, '');
  }
  return join(folder, 'node_modules/.bin', name);
}

export async function nodeOfMajor(major) {
  const isCurrent = process.versions.node.startsWith(`${major}.`);
  return isCurrent ? process.execPath : fetchTool('node', major);
}
