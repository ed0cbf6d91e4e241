// Runs the programs in `fixtures` against whatever a project has installed.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { homeIn, run } from '../command.mjs';
import { root } from '../workspace.mjs';
import { userEnv } from './project.mjs';
import { nodeOfMajor } from './tools.mjs';

export const NODE_MAJORS = [20, 24];
const TIMEOUT_MS = 60_000;
export const fixture = (name) => join(root, 'scripts/install/fixtures', name);

/** What the consumers need besides our packages. */
export const CONSUMER_DEPENDENCIES = ['@types/node@20', '@redis/client@6', 'ai@7'];

/** Compiles a fixture as ESM and as CJS. `prefix` stands in for `@x/` in its imports. */
async function compile(name, cwd, prefix, options) {
  const source = readFileSync(fixture(`${name}.ts`), 'utf8').replaceAll("'@x/", `'${prefix}`);
  const files = [`${name}.mts`, `${name}.cts`];
  for (const file of files) writeFileSync(join(cwd, file), source);
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  const flags = ['--strict', '--target', 'es2023', '--types', 'node', ...options];
  await run(process.execPath, [tsc, ...flags, ...files], { cwd, env: userEnv });
}

export async function checkLibraries(cwd, { prefix, module }, report) {
  await compile('agent', cwd, prefix, ['--module', 'nodenext', '--skipLibCheck']);
  await runOnNode(24, 'agent.mjs', cwd);
  await runOnNode(24, 'agent.cjs', cwd);
  report('an AI SDK agent keeps the types of its tools, and runs on Node 24');

  await compile('consumer', cwd, prefix, ['--module', module]);
  await compile('types', cwd, prefix, ['--module', module, '--noEmit']);
  report(
    'a strict TypeScript consumer compiles as ESM and as CJS, and stored values have true types',
  );

  for (const major of NODE_MAJORS) {
    await runOnNode(major, 'consumer.mjs', cwd);
    await runOnNode(major, 'consumer.cjs', cwd);
    report(`both use every library, jq included, on Node ${major}`);
  }
}

export async function checkCommand(cwd, report) {
  for (const file of ['host.mjs', 'server.mjs']) copyFileSync(fixture(file), join(cwd, file));
  for (const major of NODE_MAJORS) {
    await runOnNode(major, 'host.mjs', cwd);
    report(`mcp-budget answers a jq query on Node ${major}`);
  }
}

export async function runOnNode(major, file, cwd) {
  const node = await nodeOfMajor(major);
  // The command's shebang takes the first node on PATH.
  const env = { ...userEnv, ...homeIn(cwd), PATH: dirname(node) + delimiter + userEnv.PATH };
  const stdout = await run(node, [file], { cwd, env, timeoutMs: TIMEOUT_MS });
  if (!stdout.startsWith(`done on v${major}.`)) {
    throw new Error(`${file} did not reach its end on Node ${major}: ${stdout}`);
  }
}
