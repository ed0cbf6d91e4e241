import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { fixture, NODE_MAJORS, runOnNode } from './consumers.mjs';

const FILES = { esm: 'bundle.mjs', cjs: 'bundle.cjs' };

/** What the bundled program needs besides our packages. */
export const BUNDLE_DEPENDENCIES = [
  '@modelcontextprotocol/client@2',
  '@modelcontextprotocol/server@2',
];

/** Bundles a server in `project`, and runs it in `away`, from where no node_modules can be found. */
export async function checkBundles(project, away, report) {
  const entry = join(project, 'bundled.mjs');
  copyFileSync(fixture('bundled.mjs'), entry);
  for (const [format, file] of Object.entries(FILES)) {
    const outfile = join(away, file);
    await build({ entryPoints: [entry], bundle: true, platform: 'node', format, outfile });
    for (const major of NODE_MAJORS) await runOnNode(major, file, away);
    report(`an esbuild ${format} bundle reads JSON, CSV and YAML with all three tools`);
  }
}
