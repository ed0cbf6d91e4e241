// What `npm start` runs: a real MCP client tours the server, and checks each reply against the same
// data computed directly.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { listFiles } from './files';
import { showFirstView } from './tour/first-view';
import { pageThroughTools } from './tour/paging';
import { answerQuestions } from './tour/questions';

const root = resolve(process.argv[2] ?? '.');
const args = [fileURLToPath(new URL('./main.js', import.meta.url)), '--root', root];
const client = new Client({ name: 'context-budget-demo', version: '0.1.0' });

try {
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${root} is not a folder.`);
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));
  await client.listTools();
  console.log(`An MCP client asks about ${root}. Its calls are scripted: no model takes part.\n`);

  await showFirstView(client, root);
  const files = await listFiles(root);
  const verdicts = [
    await answerQuestions(client, files),
    await pageThroughTools(client, root, files),
  ];
  if (verdicts.includes(false)) process.exitCode = 1;

  const config = { mcpServers: { 'repository-explorer': { command: 'node', args } } };
  console.log(`\nTo use this server from an MCP host, add:\n\n${JSON.stringify(config, null, 2)}`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
} finally {
  await client.close();
}
