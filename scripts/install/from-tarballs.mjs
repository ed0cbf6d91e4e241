import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../command.mjs';
import { root, workspacesIn } from '../workspace.mjs';
import { BUNDLE_DEPENDENCIES, checkBundles } from './bundles.mjs';
import { CONSUMER_DEPENDENCIES, checkCommand, checkLibraries } from './consumers.mjs';
import { packAll } from './pack.mjs';
import { installInto } from './project.mjs';

const CONTENTS = ['LICENSE', 'README.md', 'dist', 'package.json'];
const bin = (name) => join(root, 'scripts/node_modules/.bin', name);

export async function checkTarballs(folder, report) {
  const tarballs = await packAll(folder);
  for (const tarball of tarballs) {
    await run(bin('publint'), ['run', tarball, '--strict']);
    await run(bin('attw'), [tarball, '--no-definitely-typed']);
  }
  report(`${tarballs.length} tarballs pass publint --strict and attw`);

  const project = join(folder, 'project');
  await installInto(project, [...tarballs, ...CONSUMER_DEPENDENCIES, ...BUNDLE_DEPENDENCIES]);
  await checkLibraries(project, { prefix: '@x/', module: 'node16' }, report);
  await checkCommand(project, report);
  await checkBundles(project, join(folder, 'away'), report);

  for (const { manifest } of workspacesIn('packages')) {
    const found = readdirSync(join(project, 'node_modules', manifest.name)).sort();
    assert.deepEqual(found, CONTENTS, `${manifest.name} ships ${found}, not ${CONTENTS}`);
  }
  report(`each ships exactly ${CONTENTS.join(', ')}`);
}
