import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** Ignored by git. Delete it to fetch everything again. */
export const CACHE: string = fileURLToPath(new URL('../.cache', import.meta.url));

const INSTALLED = [
  'vega-datasets@3.3.1',
  'emojibase-data@17.0.0',
  'jquery@4.1.0',
  '@octokit/webhooks-examples@7.6.1',
  'world-countries@5.1.0',
  'web-specs@4.22.0',
  '@mdn/browser-compat-data@8.1.9',
  'deepagents@1.16.2',
  'gpt-tokenizer@4.1.2',
  'jquery-3@npm:jquery@3.7.1',
  'ajv-6@npm:ajv@6.12.6',
];

/** Only one self-contained file of openlore is needed, so the package is not installed. */
const OPENLORE = 'openlore@2.2.0';
const OPENLORE_FILE = 'package/dist/core/services/evidence-stream.js';

/** It names what is installed, so that a change to either list fetches again. */
const PEERS_MODULE = `// ${[...INSTALLED, OPENLORE].join(' ')}
export * as openlore from './${OPENLORE_FILE}';
export { createFilesystemMiddleware, FilesystemBackend } from 'deepagents';
export { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
export { ToolMessage } from '@langchain/core/messages';
export { toJsonSchema } from '@langchain/core/utils/json_schema';
`;

/** Fetches the peers and the data unless they are there, and returns the peers' exports. */
export async function loadPeers<Peers>(): Promise<Peers> {
  const entry = join(CACHE, 'peers.js');
  if (!existsSync(entry) || readFileSync(entry, 'utf8') !== PEERS_MODULE) {
    console.log('Fetching peers and data…');
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(join(CACHE, 'package.json'), '{ "private": true, "type": "module" }');
    run('npm', 'install', '--ignore-scripts', '--loglevel=error', ...INSTALLED);
    run('tar', '-xzf', run('npm', 'pack', '--silent', OPENLORE).trim(), OPENLORE_FILE);
    writeFileSync(entry, PEERS_MODULE);
  }
  return import(pathToFileURL(entry).href);
}

export function readDownload(path: string): string {
  return readFileSync(join(CACHE, 'node_modules', path), 'utf8');
}

function run(command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd: CACHE, encoding: 'utf8' });
}
