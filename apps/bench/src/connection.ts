import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';

export interface Connection {
  pid: number;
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

/** The arguments for Node that put the proxy in front of a Node server. */
export function proxied(...serverArgs: string[]): string[] {
  return [packageFile('@x/mcp-budget', 'dist/cli.js'), '--', process.execPath, ...serverArgs];
}

/** Starts Node with these arguments, and connects an SDK 1 client to it. */
export async function connect(args: string[]): Promise<Connection> {
  const client = new Client({ name: 'bench', version: '0.1.0' });
  const transport = new StdioClientTransport({ command: process.execPath, args, stderr: 'ignore' });
  await client.connect(transport);
  await client.listTools();
  return {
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
