import { isAbsolute } from 'node:path';
import { parseArgs } from 'node:util';
import { BOUNDING_FLAGS } from '../proxy-flags';
import { type Command, UsageError } from './command';
import { checkFlags } from './proxy';
import { CHANGE_FLAGS, CHANGE_HELP } from './unwrap';

const FLAGS = {
  ...BOUNDING_FLAGS,
  ...CHANGE_FLAGS,
  absolute: { type: 'boolean' },
  force: { type: 'boolean' },
  'shared-tools': { type: 'boolean' },
} as const;

export const wrap: Command = {
  usage: 'wrap [options] [FILE...]',
  summary: "Puts the stdio servers in your hosts' configs behind the proxy.",
  details: `It shows the change and asks first, and brings wrapped servers up to date.
With no FILE, it finds your own configs of Claude Code, Claude Desktop, Cline,
Copilot CLI, Cursor, Gemini CLI, OpenCode, VS Code and Zed. A project's file is
changed only if you name it.

${CHANGE_HELP}
  --shared-tools      List the three tools once, on an added server.
  --force             Wrap a server even if an allowlist leaves out the three tools.
  --absolute          Write this machine's paths into a project's file too.

It also takes the proxy's options, such as --max-bytes, --skip and --secret, and
adds them to those that each entry has. mcp-budget --help lists them.`,
  run,
};

async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const { yes, 'dry-run': _, server, absolute, force, 'shared-tools': shares, ...given } = values;
  const flags = shares ? { ...given, 'no-tools': true } : given;
  checkFlags(flags);
  if (flags.store !== undefined && !isAbsolute(flags.store.replace(/^~/, '/'))) {
    throw new UsageError('--store needs an absolute path: each host picks its own working folder.');
  }
  // Imported here, so that a proxy does not load the libraries that edit configs.
  const { changeConfigs } = await import('./change-configs');
  const { planWrap } = await import('../config/plan-wrap');
  const { launcherFor } = await import('../config/launcher');
  return changeConfigs(positionals, values, (text, file) =>
    planWrap(text, {
      file: { ...file, isShared: file.isShared && !absolute },
      names: server,
      flags,
      ignoresAllowlists: force,
      findLauncher: launcherFor,
    }),
  );
}
