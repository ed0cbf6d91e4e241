// A bare SDK 1 server whose tool `get` returns a result that it already holds.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { withBudget } from '@x/mcp-budget';

const { values } = parseArgs({
  options: { file: { type: 'string' }, budget: { type: 'boolean' } },
});
const result: CallToolResult = JSON.parse(readFileSync(values.file ?? '', 'utf8'));

const server = new McpServer({ name: 'bench', version: '0.1.0' });
server.registerTool('get', {}, () => result);
server.registerTool('small', {}, () => ({ content: [] }));
if (values.budget) withBudget(server);
await server.connect(new StdioServerTransport());
