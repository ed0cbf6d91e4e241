import { parseArgs } from 'node:util';
import type { Command } from './command';

/** `wrap` takes these too. */
export const CHANGE_FLAGS = {
  yes: { type: 'boolean', short: 'y' },
  'dry-run': { type: 'boolean' },
  server: { type: 'string', multiple: true },
} as const;

export const CHANGE_HELP = `  -y, --yes           Do not ask.
  --dry-run           Only show the change.
  --server NAME       Change only this server. Can be repeated.`;

export const unwrap: Command = {
  usage: 'unwrap [options] [FILE...]',
  summary: 'Undoes wrap.',
  details: `It finds the same files as wrap, shows the change and asks first.

${CHANGE_HELP}`,
  run,
};

async function run(args: string[]): Promise<number> {
  const options = CHANGE_FLAGS;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const { changeConfigs } = await import('./change-configs');
  const { planUnwrap } = await import('../config/plan-unwrap');
  return changeConfigs(positionals, values, (text) => planUnwrap(text, values.server));
}
