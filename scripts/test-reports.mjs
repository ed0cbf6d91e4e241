// Adds up the JSON reports that vitest leaves in each workspace.
import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, workspacesIn } from './workspace.mjs';

const REPORT = '.cache/vitest.json';
export const REPORT_FLAGS = ['--reporter=default', '--reporter=json', `--outputFile=${REPORT}`];

const testedWorkspaces = () =>
  ['packages', 'apps'].flatMap(workspacesIn).filter(({ manifest }) => manifest.scripts?.test);

export function clearReports() {
  for (const { folder } of testedWorkspaces()) rmSync(join(folder, REPORT), { force: true });
}

/** Prints the totals as the last line, and returns whether nothing failed. */
export function summarizeReports() {
  const statuses = testedWorkspaces().flatMap(statusesOf);
  const passed = statuses.filter((status) => status === 'passed').length;
  const failed = statuses.filter((status) => status === 'failed').length;
  const skipped = statuses.length - passed - failed;

  const redis = process.env.REDIS_SERVER ?? 'redis-server';
  if (skipped > 0 && spawnSync(redis, ['--version']).status !== 0) {
    console.log(`The Redis tests were SKIPPED: install ${redis} to run them.`);
  }
  console.log(`${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`);
  return failed === 0;
}

/** A run with no results, or a file that failed outside its tests, counts as one failure. */
function statusesOf({ name, folder }) {
  const files = existsSync(join(folder, REPORT)) ? readJson(folder, REPORT).testResults : [];
  if (files.length === 0) {
    console.log(`The tests of ${name} gave no results.`);
    return ['failed'];
  }
  return files.flatMap((file) => {
    const statuses = file.assertionResults.map(({ status }) => status);
    const hasFailedOutside = file.status === 'failed' && !statuses.includes('failed');
    return hasFailedOutside ? [...statuses, 'failed'] : statuses;
  });
}
