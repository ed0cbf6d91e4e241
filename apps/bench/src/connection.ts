import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { CACHE } from './downloads';

export interface Connection {
  pid: number;
  client: Client;
  /** The text of a tool's result. */
  call(name: string, args?: Record<string, unknown>): Promise<string>;
  close(): Promise<void>;
}

export const FILESYSTEM_SERVER: string = packageFile(
  '@modelcontextprotocol/server-filesystem',
  'dist/index.js',
);

function packageFile(name: string, path: string): string {
  return join(dirname(createRequire(import.meta.url).resolve(`${name}/package.json`)), path);
}

/** In place of the user's cache. It is not in the temporary folder, which may be held in memory. */
export const STORES: string = join(CACHE, `stores-${process.pid}`);
process.on('exit', () => rmSync(STORES, { recursive: true, force: true }));

/** The arguments for Node that put the proxy, with its disk store, in front of a Node server. */
export function proxied(...serverArgs: string[]): string[] {
  return proxiedWith(['--store', join(STORES, 'default')], serverArgs);
}

export function proxiedWith(flags: string[], serverArgs: string[]): string[] {
  const cli = packageFile('@x/mcp-budget', 'dist/cli.js');
  return [cli, ...flags, '--', process.execPath, ...serverArgs];
}

export const newClient = (): Client => new Client({ name: 'bench', version: '0.1.0' });

/** Starts Node with these arguments, and connects an SDK 1 client to it. */
export async function connect(args: string[], client: Client = newClient()): Promise<Connection> {
  const transport = new StdioClientTransport({ command: process.execPath, args, stderr: 'ignore' });
  await client.connect(transport);
  await client.listTools();
  return {
    client,
    pid: transport.pid as number,
    async call(name, toolArgs = {}) {
      const { content, isError } = await client.callTool({ name, arguments: toolArgs });
      const [{ text }] = content as [{ text: string }];
      assert(!isError, text);
      return text;
    },
    close: () => client.close(),
  };
}
