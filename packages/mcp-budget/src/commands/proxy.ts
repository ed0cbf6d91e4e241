import { parseArgs } from 'node:util';
import { resolveOptions } from '../options';
import { runProxy } from '../proxy/run';
import { startServer } from '../proxy/server-process';
import { PROXY_FLAGS, type ProxyFlags, splitProxyArguments } from '../proxy-flags';
import { type Command, log, UsageError } from './command';
import { SERVING_HELP, servingOptions } from './serving';

/** Goes before the names of the three tools if the server has one of those names itself. */
const SPARE_PREFIX = 'budget_';

/** The exit codes that shells use. */
const START_FAILURES: Record<string, [cause: string, exitCode: number]> = {
  ENOENT: ['command not found', 127],
  EACCES: ['permission denied', 126],
};

export const proxy: Command = {
  usage: '[options] [--] COMMAND [ARG...]',
  summary: 'Runs a stdio MCP server and bounds its tool results.',
  details: `What is held back stays readable through three added tools: expand_result,
search_result and query_result.

${SERVING_HELP}
  --memory            Keep results in this process, for 30 minutes, not on disk.
  --secret GLOB       Never store these tools' results. Can be repeated.
  --skip GLOB         Pass these tools' results untouched. Can be repeated.
  --accept-refs GLOB  Give these tools the stored text for an argument that is a ref.
                      Can be repeated.
  --no-tools          Leave out the three tools, for "mcp-budget tools" to list.
  --bound-scripts     Bound the calls that a host's scripts make, too.
  --help, --version

Example: mcp-budget -- npx -y @modelcontextprotocol/server-filesystem .`,
  run,
};

export function checkFlags(flags: ProxyFlags): void {
  if (flags.memory && flags.store !== undefined) {
    throw new UsageError('Give either --memory or --store.');
  }
  if (flags.memory && flags['no-tools']) {
    throw new UsageError(
      'With --memory and --no-tools or --shared-tools, nothing could read the results.',
    );
  }
  resolveOptions(servingOptions(flags, true));
}

async function run(argv: string[]): Promise<number> {
  const { own, server } = splitProxyArguments(argv);
  const { values } = parseArgs({ args: own, options: PROXY_FLAGS });
  const [command, ...args] = server;
  if (!command) throw new UsageError("Give the server's command.");
  checkFlags(values);
  const settings = resolveOptions({
    ...servingOptions(values, values.memory),
    secretTools: values.secret,
    exemptTools: values.skip,
    acceptRefs: values['accept-refs'],
    boundScripts: values['bound-scripts'],
    readingTools: !values['no-tools'],
  });
  if (values.prefix === undefined) settings.sparePrefix = SPARE_PREFIX;

  try {
    // On Windows a shell starts first, so a missing command shows only when that shell ends.
    return await runProxy(await startServer(command, args), settings, log);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const [cause, exitCode] = START_FAILURES[code] ?? [message, 1];
    log(`cannot start ${command}: ${cause}`);
    return exitCode;
  }
}
