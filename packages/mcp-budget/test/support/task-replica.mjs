// One replica of an HTTP server without sessions, which keeps results in the folder that it is given.
// Every tool starts a task whose id is its argument `id`. It prints its port.
import { createServer } from 'node:http';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import {
  CallToolRequestSchema,
  GetTaskPayloadRequestSchema,
  ListToolsRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { createDiskBackend } from '@x/disk-backend';
import { createAsyncResultStore } from '@x/result-store';
import { withBudget } from '../../dist/index.js';

const store = createAsyncResultStore({ backend: createDiskBackend(process.argv[2]) });
const capabilities = { tools: {}, tasks: { requests: { tools: { call: {} } } } };
const time = new Date(0).toISOString();
const task = { status: 'working', ttl: null, createdAt: time, lastUpdatedAt: time };
const content = [{ type: 'text', text: 'found\n'.repeat(5000) }];

const http = createServer(async (request, response) => {
  if (request.method !== 'POST') return response.writeHead(405).end();
  const server = new Server({ name: 'replica', version: '1.0.0' }, { capabilities });
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [] }));
  server.setRequestHandler(GetTaskPayloadRequestSchema, () => ({ content }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }) => ({
    task: { ...task, taskId: params.arguments.id },
  }));
  withBudget(server, { store, secretTools: ['login'], exemptTools: ['export'] });
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await server.connect(transport);
  await transport.handleRequest(request, response);
}).listen(0, '127.0.0.1', () => console.log(http.address().port));
