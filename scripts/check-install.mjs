// Proves each way to install, in a temporary folder. Arguments choose among the ways.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkGit } from './install/from-git.mjs';
import { checkRegistry } from './install/from-registry.mjs';
import { checkTarballs } from './install/from-tarballs.mjs';

const CHECKS = { tarballs: checkTarballs, registry: checkRegistry, git: checkGit };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CHECKS);
if (!names.every((name) => Object.hasOwn(CHECKS, name))) {
  console.error(`Choose among: ${Object.keys(CHECKS).join(', ')}`);
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), 'context-budget-install-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));

for (const name of names) {
  console.log(`Installing from ${name}`);
  try {
    await CHECKS[name](join(scratch, name), (fact) => console.log(`  ok  ${fact}`));
  } catch (error) {
    console.error(`  FAILED  ${error.message}`);
    process.exitCode = 1;
  }
}
