import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

/** The workspaces under `packages` or `apps`. */
export function workspacesIn(group) {
  return readdirSync(join(root, group))
    .map((name) => ({ name, folder: join(root, group, name) }))
    .filter(({ folder }) => existsSync(join(folder, 'package.json')))
    .map((workspace) => ({ ...workspace, manifest: readJson(workspace.folder, 'package.json') }));
}

/** Ends a check: prints its problems and fails, or prints that all is well. */
export function conclude(problems, success) {
  if (problems.length === 0) return console.log(success);
  console.error(problems.join('\n'));
  process.exitCode = 1;
}
