// Behind `npm start`, `npm test` and the other root scripts, on a machine with only Node and npm.
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { clearReports, REPORT_FLAGS, summarizeReports } from './test-reports.mjs';
import { readJson, root } from './workspace.mjs';

const { packageManager } = readJson(root, 'package.json');
const [task, ...args] = process.argv.slice(2);

/** Each of these returns whether the command succeeded. */
function node(nodeArgs, stdio = 'inherit') {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1' };
  const run = spawnSync(process.execPath, nodeArgs, { cwd: root, env, stdio, maxBuffer: Infinity });
  if (run.error) throw run.error;
  if (run.status !== 0 && stdio === 'pipe') process.stderr.write(`${run.stdout}${run.stderr}`);
  return run.status === 0;
}
// Starting npm's own script needs no shell on any platform. turbo finds pnpm only through pnpm.
const pnpm = (pnpmArgs, stdio) =>
  node([process.env.npm_execpath, 'exec', '--yes', '--', packageManager, ...pnpmArgs], stdio);
const exec = (...command) => pnpm(['exec', ...command]);
const turbo = (...turboArgs) => exec('turbo', 'run', ...turboArgs);

// These two print only when they fail.
const install = (...filters) =>
  pnpm(['install', '--frozen-lockfile', '--ignore-scripts', ...filters], 'pipe');
const build = (filter) => pnpm(['exec', 'turbo', 'run', 'build', `--filter=${filter}`], 'pipe');

function prepareApp(name) {
  console.error(`Installing and building ${name}. The first run is the slow one.`);
  return install('--filter=.', `--filter=${name}...`) && build(name);
}

function preparePackages() {
  console.error('Installing and building the packages.');
  return install() && build('./packages/*');
}

function test() {
  if (!install()) return false;
  clearReports();
  const steps = {
    biome: () => exec('biome', 'ci', '--error-on-warnings'),
    'build and types': () => turbo('build', 'typecheck', '--continue'),
    'package graph': () => node(['scripts/check-graph.mjs']),
    knip: () => node(['scripts/node_modules/knip/bin/knip.js']),
    docs: () => node(['scripts/check-docs.mjs']),
    tests: () => turbo('test', '--only', '--continue', '--', ...REPORT_FLAGS),
  };
  const failed = Object.keys(steps).filter((name) => !steps[name]());
  if (failed.length > 0) console.log(`FAILED: ${failed.join(', ')}. The details are above.`);
  return summarizeReports() && failed.length === 0;
}

const userPath = (path) => resolve(process.env.INIT_CWD ?? '.', path);

const tasks = {
  start: () =>
    prepareApp('@x/example-mcp') &&
    node(['apps/example-mcp/dist/demo.js', args[0] ? userPath(args[0]) : root]),
  bench: () => prepareApp('@x/bench') && node(['--expose-gc', 'apps/bench/dist/main.js', ...args]),
  soak: () => prepareApp('@x/soak') && node(['apps/soak/dist/main.js', ...args]),
  test,
  build: preparePackages,
  'check:docs': () => preparePackages() && node(['scripts/check-docs.mjs']),
  'check:install': () => preparePackages() && exec('node', 'scripts/check-install.mjs', ...args),
  tarballs: () => preparePackages() && exec('node', 'scripts/tarballs.mjs'),
  changeset: () => install() && exec('changeset', ...args),
  release: () => preparePackages() && exec('node', 'scripts/release.mjs'),
};

if (!/npm-cli\.js$/.test(process.env.npm_execpath ?? '')) {
  console.error(`Run this with npm, which fetches the right pnpm itself: npm run ${task}`);
  process.exit(1);
}
process.exitCode = tasks[task]() ? 0 : 1;
