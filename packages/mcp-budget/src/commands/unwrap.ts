import { parseArgs } from 'node:util';
import type { Command } from './command';

const FLAGS = {
  yes: { type: 'boolean', short: 'y' },
  'dry-run': { type: 'boolean' },
  server: { type: 'string', multiple: true },
} as const;

export const unwrap: Command = {
  usage: 'unwrap [options] [FILE...]',
  summary: 'Undoes wrap.',
  details: `It finds the same files as wrap, shows the change and asks first.

  -y, --yes           Do not ask.
  --dry-run           Only show the change.
  --server NAME       Change only this server. Can be repeated.`,
  run,
};

async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const { changeConfigs } = await import('../config/change');
  const { planUnwrap } = await import('../config/plan-unwrap');
  return changeConfigs(positionals, values, (text) => planUnwrap(text, values.server));
}
