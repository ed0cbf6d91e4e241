// Recognises this program in a server's command line.
import { type ProxyFlags, splitProxyArguments } from '../proxy-flags';
import { readFlags } from './flags';
import { ownScript } from './launcher';

/** What this program does in an entry. */
export interface Role {
  kind: 'proxy' | 'tools';
  /** The words that start this program. */
  launcher: string[];
  flags: ProxyFlags;
  /** How many words are ours. Those after them are the server's own command. */
  wordCount: number;
  /** Whether it has a form that `wrap` writes. */
  isGenerated: boolean;
}

export const TOOLS_NAME = 'mcp-budget';

const PROGRAM = /(^|[\\/])mcp-budget(\.cmd|\.exe|@[^\\/]+)?$/;
const SCRIPT = /(^|[\\/])(mcp|context)-budget[\\/]dist[\\/]cli\.js$/;
const NODE = /(^|[\\/])node(js)?[\d-]*(\.exe)?$/i;
/** What may come before this program. After anything else, its name is only an argument. */
const RUNNER =
  /^(-.*|\/c|\w+=.*|exec|dlx|x)$|(^|[\\/])(npx|npm|pnpm|pnpx|yarn|bunx?|cmd|env)(\.cmd|\.exe)?$/i;

/** Nothing if the entry with this name and command line does not run this program. */
export function roleOf(name: string, argv: string[]): Role | undefined {
  const isScript = (word: string): boolean => SCRIPT.test(word) || word === ownScript();
  const index = argv.findIndex((word) => !RUNNER.test(word) && !NODE.test(word));
  const program = argv[index];
  if (program === undefined || !(PROGRAM.test(program) || isScript(program))) return undefined;

  const launcher = argv.slice(0, index + 1);
  const args = argv.slice(index + 1);
  const kind = args[0] === 'tools' ? 'tools' : 'proxy';
  const { own, server: command } =
    kind === 'tools' ? { own: args.slice(1), server: [] } : splitProxyArguments(args);
  const flags = readFlags(own);
  const isOurLauncher = argv[0] === 'mcp-budget' || (index === 1 && isScript(program));
  const isOurForm =
    kind === 'tools'
      ? name.replace(/-\d+$/, '') === TOOLS_NAME
      : args[own.length] === '--' && command.length > 0;
  return {
    kind,
    launcher,
    flags: flags ?? {},
    wordCount: argv.length - command.length,
    isGenerated: isOurLauncher && isOurForm && flags !== undefined,
  };
}
