import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, it, onTestFinished } from 'vitest';
import { LOG, readRaw, receiptOf, says } from './support/replies';
import { servers } from './support/servers.mjs';
import { createClient, listen, pathOf, proxied } from './support/sessions';

const MCP_REMOTE = pathOf('../../node_modules/mcp-remote/dist/proxy.js');

it.each([
  ['SDK 1', []],
  ['SDK 2', []],
  ['SDK 2', ['--protocol', 'auto']],
])('bounds a remote %s server through mcp-remote %j', async (sdk, flags) => {
  const users = [];
  const listener = await listen(sdk, () => {
    const server = servers[`${sdk} McpServer`]();
    server.registerTool('who', {}, (context) => {
      users.push((context.http ?? context).authInfo.token);
      return says('seen');
    });
    return server;
  });
  const folder = mkdtempSync(join(tmpdir(), 'remote-'));
  const client = createClient();
  onTestFinished(async () => {
    await client.close();
    listener.close();
    rmSync(folder, { recursive: true, force: true });
  });
  const remote = [MCP_REMOTE, listener.url.href, '--header', 'Authorization:Bearer ann', ...flags];
  const args = proxied(remote);
  const env = { MCP_REMOTE_CONFIG_DIR: folder };
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, env, stderr: 'ignore' }),
  );
  await client.listTools();
  const call = (name, args = {}) => client.callTool({ name, arguments: args });

  const { ref } = receiptOf(await call('give', { result: says(LOG) }));
  expect(await readRaw({ call }, ref)).toBe(LOG);
  expect((await call('trees', { count: 2000 })).structuredContent.receipt.ref).toMatch(/^res_/);
  await call('who');
  expect(users).toEqual(['ann']);
});
