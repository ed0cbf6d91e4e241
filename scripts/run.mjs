// Behind `npm start`, `npm test` and the other root scripts, on a machine with only Node and npm.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const { packageManager } = JSON.parse(readFileSync(resolve(root, 'package.json'), 'utf8'));
const [task, ...args] = process.argv.slice(2);

function run(command, commandArgs) {
  const { status, error } = spawnSync(command, commandArgs, {
    cwd: root,
    stdio: 'inherit',
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
  });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

const node = (...nodeArgs) => run(process.execPath, nodeArgs);

// Starting npm's own script needs no shell on any platform. turbo finds pnpm only through pnpm.
const pnpm = (...pnpmArgs) =>
  node(process.env.npm_execpath, 'exec', '--yes', '--', packageManager, ...pnpmArgs);
const turbo = (...turboArgs) => pnpm('exec', 'turbo', 'run', ...turboArgs);

const tasks = {
  start() {
    turbo('build', '--filter=@x/example-mcp');
    const folder = args[0] ? resolve(process.env.INIT_CWD ?? '.', args[0]) : root;
    node('apps/example-mcp/dist/demo.js', folder);
  },
  test() {
    pnpm('exec', 'biome', 'ci', '--error-on-warnings');
    turbo('build', 'typecheck');
    turbo('test', '--continue');
  },
  bench() {
    turbo('build', '--filter=@x/bench');
    node('--expose-gc', 'apps/bench/dist/main.js', ...args);
  },
  soak() {
    turbo('build', '--filter=@x/soak');
    node('apps/soak/dist/main.js', ...args);
  },
};

if (!/npm-cli\.js$/.test(process.env.npm_execpath ?? '')) {
  console.error(`Run this with npm, which fetches the right pnpm itself: npm run ${task}`);
  process.exit(1);
}
pnpm('install', '--frozen-lockfile', '--ignore-scripts', '--loglevel=error');
tasks[task]();
