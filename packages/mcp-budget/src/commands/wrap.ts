import { parseArgs } from 'node:util';
import type { Command } from './command';

const FLAGS = {
  yes: { type: 'boolean', short: 'y' },
  'dry-run': { type: 'boolean' },
  absolute: { type: 'boolean' },
} as const;

export const wrap: Command = {
  usage: 'wrap [options] [FILE...]',
  summary: "Puts the stdio servers in your hosts' configs behind the proxy.",
  details: `It adds one server for the three tools, shows the change and asks first.
With no FILE, it finds your own configs of Claude Code, Claude Desktop, Cline,
Copilot CLI, Cursor, Gemini CLI, OpenCode and VS Code. A project's file is
changed only if you name it.

  -y, --yes           Do not ask.
  --dry-run           Only show the change.
  --absolute          Write this machine's paths into a project's file too.`,
  run,
};

async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const { changeConfigs } = await import('../config/change');
  const { planWrap } = await import('../config/plan-wrap');
  const { launcherFor } = await import('../config/launcher');
  return changeConfigs(positionals, values, (text, file) =>
    planWrap(text, file.host, () => launcherFor(file.isShared && !values.absolute)),
  );
}
