import assert from 'node:assert/strict';
import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { run } from '../command.mjs';
import { root, workspacesIn } from '../workspace.mjs';
import { userEnv } from './project.mjs';

const ROOT_FILES = [
  'package.json',
  'pnpm-workspace.yaml',
  'pnpm-lock.yaml',
  'LICENSE',
  '.changeset/config.json',
  'testing/package.json',
];

/**
 * Runs `changeset publish` on a copy of the built packages that is no git repository, with an npm
 * configuration that knows one registry and none of the user's credentials.
 */
export async function publishCopy(copy, registry) {
  const { host, hostname } = new URL(registry);
  assert.equal(hostname, '127.0.0.1', 'This check publishes only to loopback.');
  copyWorkspace(copy);

  const npmrc = join(copy, '.npmrc');
  writeFileSync(
    npmrc,
    `registry=${registry}\n@x:registry=${registry}\n//${host}/:_authToken=none\n`,
  );
  const env = {
    PATH: userEnv.PATH,
    HOME: copy,
    CI: 'true',
    npm_config_userconfig: npmrc,
    npm_config_registry: registry,
    npm_config_update_notifier: 'false',
  };
  const changeset = join(root, 'node_modules/@changesets/cli/bin.js');
  await run(process.execPath, [changeset, 'publish', '--no-git-tag'], { cwd: copy, env });
}

function copyWorkspace(copy) {
  for (const file of ROOT_FILES) cpSync(join(root, file), join(copy, file));
  for (const { name, folder, manifest } of workspacesIn('packages')) {
    // A registry named here would win over the configuration.
    const expected = { access: 'restricted' };
    assert.deepEqual(manifest.publishConfig, expected, `${name} has another publishConfig.`);
    const target = join(copy, 'packages', name);
    const filter = (path) => basename(path) !== 'node_modules';
    cpSync(folder, target, { recursive: true, filter });
    // pnpm reads the versions behind `workspace:` from the installed links.
    symlinkSync(join(folder, 'node_modules'), join(target, 'node_modules'));
  }
}
