// Serves one of `servers` on stdio, wrapped by the built package unless told to stay `bare`.
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { withBudget } from '../../dist/index.js';
import { servers } from './servers.mjs';

const [kind, bare] = process.argv.slice(2);
const create = () => (bare ? servers[kind]() : withBudget(servers[kind]()));

if (kind.startsWith('SDK 2')) serveStdio(create);
else await create().connect(new StdioServerTransport());
