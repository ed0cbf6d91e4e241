#!/usr/bin/env node
import { hasCode } from '@x/budget-core';
import { version } from '../package.json';
import { cat } from './commands/cat';
import { clear } from './commands/clear';
import { type Command, log, print, UsageError } from './commands/command';
import { ls } from './commands/ls';
import { proxy } from './commands/proxy';
import { stats } from './commands/stats';
import { tools } from './commands/tools';
import { unwrap } from './commands/unwrap';
import { wrap } from './commands/wrap';
import { flushStderr } from './proxy/stderr';
import { splitProxyArguments } from './proxy-flags';
import { keepRemovingExpired } from './store/disk-store';

/** The first argument names one of these, or else the arguments are the proxy's. */
const COMMANDS = new Map<unknown, Command>([
  ['tools', tools],
  ['wrap', wrap],
  ['unwrap', unwrap],
  ['ls', ls],
  ['cat', cat],
  ['stats', stats],
  ['clear', clear],
]);

/** The exit code that shells give for wrong arguments. */
const USAGE_ERROR = 2;

// A reader that has closed its pipe is no reason to crash.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
const exitCode = await main(process.argv.slice(2));
await flushStderr();
process.exit(exitCode);

async function main(argv: string[]): Promise<number> {
  const named = COMMANDS.get(argv[0]);
  const command = named ?? proxy;
  const args = named ? argv.slice(1) : argv;
  // A `--help` after the server's command is the server's.
  const own = named ? args : splitProxyArguments(args).own;
  try {
    if (own.includes('--version')) await print(`${version}\n`);
    else if (own.includes('--help') || own.includes('-h')) await print(helpOf(command));
    else {
      await keepRemovingExpired(own);
      return await command.run(args);
    }
    return 0;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const isUsage = error instanceof UsageError || code?.startsWith('ERR_PARSE_ARGS');
    if (!isUsage && !hasCode(error, 'INVALID_CONFIG')) throw error;
    const flagged = message.replace('maxBytes', '--max-bytes').replace('toolPrefix', '--prefix');
    log(`${flagged}\nRun mcp-budget ${named ? `${argv[0]} ` : ''}--help for usage.`);
    return USAGE_ERROR;
  }
}

function helpOf(command: Command): string {
  const help = `Usage: mcp-budget ${command.usage}\n\n${command.summary}\n\n${command.details}\n`;
  if (command !== proxy) return help;
  const others = [...COMMANDS].map(([name, { summary }]) => `  ${`${name}`.padEnd(8)}${summary}\n`);
  return `${help}\nOther commands, each with its own --help:\n${others.join('')}`;
}
