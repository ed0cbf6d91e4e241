#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { version } from '../package.json';
import { resolveOptions, type Settings } from './options';
import { runProxy } from './proxy/run';
import { startServer } from './proxy/server-process';

const HELP = `Usage: mcp-budget [options] -- COMMAND [ARG...]

Runs a stdio MCP server and bounds its tool results. What is held back stays
readable through three added tools: expand_result, search_result, query_result.

  --max-bytes N   The budget of one result, at least 1024.
                  Default: by host, 8000 to 32000.
  --secret GLOB   Never store these tools' results. Can be repeated.
  --skip GLOB     Pass these tools' results untouched. Can be repeated.
  --prefix TEXT   Put this before the names of the added tools.
  --bound-scripts Bound the calls that a host's scripts make, too.
  --verbose       Log sizes and tool names, never content, to stderr.
  --help          Show this help.
  --version       Show the version.

Example: mcp-budget -- npx -y @modelcontextprotocol/server-filesystem .
`;

const FLAGS = {
  'max-bytes': { type: 'string' },
  secret: { type: 'string', multiple: true },
  skip: { type: 'string', multiple: true },
  prefix: { type: 'string' },
  'bound-scripts': { type: 'boolean' },
  verbose: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
} as const;

/** The exit codes that shells use. */
const USAGE_ERROR = 2;
const START_FAILURES: Record<string, [cause: string, exitCode: number]> = {
  ENOENT: ['command not found', 127],
  EACCES: ['permission denied', 126],
};

process.stderr.on('error', () => {});
process.exit(await main(process.argv.slice(2)));

async function main(argv: string[]): Promise<number> {
  const separator = argv.includes('--') ? argv.indexOf('--') : argv.length;
  const [command, ...args] = argv.slice(separator + 1);
  let settings: Settings;
  try {
    const { values, positionals } = parseArgs({
      args: argv.slice(0, separator),
      options: FLAGS,
      allowPositionals: true,
    });
    if (values.help || values.version) {
      await new Promise((resolve) =>
        process.stdout.write(values.help ? HELP : `${version}\n`, resolve),
      );
      return 0;
    }
    if (!command || positionals.length > 0) throw new Error("Put the server's command after --.");
    settings = resolveOptions({
      maxBytes: values['max-bytes'] === undefined ? undefined : Number(values['max-bytes']),
      secretTools: values.secret,
      exemptTools: values.skip,
      toolPrefix: values.prefix,
      boundScripts: values['bound-scripts'],
      onEvent: values.verbose ? (event) => log(JSON.stringify(event)) : undefined,
    });
  } catch (error) {
    const message = (error as Error).message
      .replace('maxBytes', '--max-bytes')
      .replace('toolPrefix', '--prefix');
    log(`${message}\nRun mcp-budget --help for usage.`);
    return USAGE_ERROR;
  }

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

function log(line: string): void {
  process.stderr.write(`mcp-budget: ${line}\n`);
}
