// The same three tools on each kind of server. Plain JavaScript, so that a child process can run it.
import { Server as Server1 } from '@modelcontextprotocol/sdk/server/index.js';
import { McpServer as McpServer1 } from '@modelcontextprotocol/sdk/server/mcp.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { McpServer, Server } from '@modelcontextprotocol/server';
import { z } from 'zod';

const INFO = { name: 'test', version: '1.0.0' };

const Tree = z.strictObject({
  id: z.number(),
  get children() {
    return z.array(Tree);
  },
});

const TOOLS = {
  give: {
    inputSchema: z.object({ result: z.any() }),
    run: ({ result }) => result,
  },
  fail: {
    inputSchema: z.object({ message: z.string() }),
    run: ({ message }) => {
      throw new Error(message);
    },
  },
  trees: {
    inputSchema: z.object({ count: z.number() }),
    outputSchema: z.strictObject({ trees: z.array(Tree) }),
    run: ({ count }) => {
      const trees = Array.from({ length: count }, (_, id) => ({
        id,
        children: [{ id, children: [] }],
      }));
      const text = JSON.stringify({ trees });
      return { content: [{ type: 'text', text }], structuredContent: { trees } };
    },
  },
};

function highLevel(Class) {
  const server = new Class(INFO);
  for (const [name, { run, ...schemas }] of Object.entries(TOOLS)) {
    server.registerTool(name, schemas, run);
  }
  return server;
}

function lowLevel(Class, list, call) {
  const server = new Class(INFO, { capabilities: { tools: {} } });
  const tools = Object.entries(TOOLS).map(([name, { inputSchema, outputSchema }]) => ({
    name,
    inputSchema: z.toJSONSchema(inputSchema),
    ...(outputSchema && { outputSchema: z.toJSONSchema(outputSchema) }),
  }));
  server.setRequestHandler(list, () => ({ tools }));
  server.setRequestHandler(call, ({ params }) => {
    if (!TOOLS[params.name]) throw new Error(`No tool is named ${params.name}`);
    return TOOLS[params.name].run(params.arguments);
  });
  return server;
}

export const servers = {
  'SDK 1 McpServer': () => highLevel(McpServer1),
  'SDK 1 Server': () => lowLevel(Server1, ListToolsRequestSchema, CallToolRequestSchema),
  'SDK 2 McpServer': () => highLevel(McpServer),
  'SDK 2 Server': () => lowLevel(Server, 'tools/list', 'tools/call'),
};
