import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as Stdio1 } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport as Http1 } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { type BudgetOptions, withBudget } from '../../src';

export const CLIENTS = ['SDK 1', 'SDK 2 legacy', 'SDK 2 modern'];
export const INFO = { name: 'test', version: '1.0.0' };

export const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
export const CLI = pathOf('../../dist/cli.js');
export const realServer = (name: string) =>
  pathOf(`../../node_modules/@modelcontextprotocol/${name}/dist/index.js`);
/** Node's arguments for the proxy in front of the Node program `args`. */
export const proxied = (args: string[]) => [CLI, '--', process.execPath, ...args];

export function createClient(kind = 'SDK 1', name = 'test', capabilities = {}) {
  if (kind === 'SDK 1') return new Client1({ ...INFO, name }, { capabilities });
  const modern = { versionNegotiation: { mode: { pin: '2026-07-28' } } };
  return new Client({ ...INFO, name }, { capabilities, ...(kind === 'SDK 2 modern' && modern) });
}

export type Session = Awaited<ReturnType<typeof open>>;
export type Listener = Awaited<ReturnType<typeof listenWith>>;

/** Lists tools first, because only then does a client validate results. */
async function open(client, transport) {
  await client.connect(transport);
  const { tools } = await client.listTools();
  const call = (name: string, args = {}) => client.callTool({ name, arguments: args });
  return { client, tools, call, give: (result) => call('give', { result }) };
}

export async function inMemory(server, client = createClient()) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  await server.connect(far);
  return open(client, near);
}

export function overStdio(client, args: string[]) {
  const Transport = client instanceof Client1 ? Stdio1 : StdioClientTransport;
  return open(client, new Transport({ command: process.execPath, args, stderr: 'ignore' }));
}

export function overHttp(client, url: URL, token?: string, more = {}) {
  const Transport = client instanceof Client1 ? Http1 : StreamableHTTPClientTransport;
  const headers = { ...(token && { authorization: `Bearer ${token}` }), ...more };
  return open(client, new Transport(url, { requestInit: { headers } }));
}

/** A server on which every tool returns its argument `result`. `list` makes its tool list. */
export function givingServer(list = (_cursor?: string) => ({ tools: [tool('give')] })) {
  const server = new Server(INFO, { capabilities: { tools: {} } });
  server.setRequestHandler(ListToolsRequestSchema, ({ params }) => list(params?.cursor));
  server.setRequestHandler(CallToolRequestSchema, ({ params }) => params.arguments.result);
  return server;
}

export const tool = (name: string, more = {}) => ({
  name,
  inputSchema: { type: 'object' },
  ...more,
});

/** A client of this name, connected to a wrapped {@link givingServer}. */
export const budgeted = (options?: BudgetOptions, host?: string) =>
  inMemory(withBudget(givingServer(), options), createClient('SDK 1', host));

/** Serves on loopback with a new server for each request. A bearer token is its user's name. */
export async function listen(sdk: string, create) {
  const handle = sdk.startsWith('SDK 2')
    ? toNodeHandler(createMcpHandler(create))
    : async (request, response) => {
        if (request.method !== 'POST') return response.writeHead(405).end();
        const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
        await create().connect(transport);
        return transport.handleRequest(request, response);
      };
  return listenWith((request, response) => {
    const token = request.headers.authorization?.match(/^Bearer (.*)/)?.[1];
    if (token) request.auth = { token, clientId: 'app', scopes: [], extra: { sub: token } };
    return handle(request, response);
  });
}

export async function listenWith(handle) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: new URL(`http://127.0.0.1:${server.address().port}/mcp`),
    close: () => server.close().closeAllConnections(),
  };
}
