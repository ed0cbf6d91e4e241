import { PassThrough } from 'node:stream';
import { parseArgs } from 'node:util';
import { Interceptor } from '../interceptor';
import { resolveOptions } from '../options';
import { isKnownRevision, serveNoTools } from '../proxy/empty-server';
import { Peer } from '../proxy/peer';
import { Relay } from '../proxy/relay';
import { SERVING_FLAGS } from '../proxy-flags';
import { type Command, log } from './command';
import { SERVING_HELP, servingOptions } from './serving';

/** Without this, Claude Code has to search for a tool first. Listed once, ours are small enough. */
const ALWAYS_LOAD = { 'anthropic/alwaysLoad': true };

export const tools: Command = {
  usage: 'tools [options]',
  summary: 'Serves only the three tools, for proxies with --no-tools.',
  details: `It is a stdio MCP server that reads what any proxy on the same store has kept.

${SERVING_HELP}`,
  run,
};

/** It is the proxy, in front of a server that has no tools. */
async function run(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: SERVING_FLAGS });
  const settings = { ...resolveOptions(servingOptions(values)), toolMeta: ALWAYS_LOAD };
  const [requests, responses] = [new PassThrough(), new PassThrough()];
  const server = new Peer(responses, requests);
  serveNoTools(requests, responses);
  const interceptor = new Interceptor(settings, isKnownRevision);
  const relay = new Relay(interceptor, new Peer(process.stdin, process.stdout), server, log);

  await new Promise((resolve) => {
    process.stdout.on('error', resolve);
    for (const event of ['end', 'error']) process.stdin.on(event, () => relay.endRequests());
    server.from.on('end', resolve);
  });
  await relay.flush();
  return 0;
}
