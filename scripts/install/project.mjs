// A user's project: a new folder, plain npm, and no way to borrow from the checkout.
import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run } from '../command.mjs';
import { root } from '../workspace.mjs';

const SET_BY_LAUNCHER =
  /^(NODE_PATH|INIT_CWD|pnpm_.*|npm_(?!config_).*|npm_config_(local_prefix|user_agent|verify.*))$/i;

export const userEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([key]) => !SET_BY_LAUNCHER.test(key))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(root) && !folder.startsWith('.'))
    .join(delimiter),
};

export async function installInto(folder, specs, { npmrc = '' } = {}) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true }\n');
  writeFileSync(join(folder, '.npmrc'), npmrc);
  await run('npm', ['install', '--no-audit', '--no-fund', ...specs], { cwd: folder, env: userEnv });
}
