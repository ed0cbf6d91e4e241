// Recognises this program in a server's command line.
import { splitProxyArguments } from '../commands/proxy';
import { ownScript } from './launcher';
import { argvOf, type Server } from './servers';

export interface Role {
  kind: 'proxy' | 'tools';
  /** The words that start this program. */
  launcher: string[];
  /** Whether it has just the form that `wrap` writes. */
  isGenerated: boolean;
  /** Whether it is a proxy that leaves the three tools to a server on the default store. */
  needsTools: boolean;
  /** Whether it is such a server. */
  givesTools: boolean;
}

export const PROXY_WORDS = ['--no-tools', '--'];
export const TOOLS_NAME = 'mcp-budget';

const PROGRAM = /(^|[\\/])mcp-budget(\.cmd|\.exe|@[^\\/]+)?$/;
const SCRIPT = /(^|[\\/])(mcp|context)-budget[\\/]dist[\\/]cli\.js$/;
const NODE = /(^|[\\/])node(js)?[\d-]*(\.exe)?$/i;
/** What may come before this program. After anything else, its name is only an argument. */
const RUNNER =
  /^(-.*|\/c|\w+=.*|exec|dlx|x)$|(^|[\\/])(npx|npm|pnpm|pnpx|yarn|bunx?|cmd|env)(\.cmd|\.exe)?$/i;

export function roleOf(server: Server): Role | undefined {
  const argv = argvOf(server);
  const isScript = (word: string): boolean => SCRIPT.test(word) || word === ownScript();
  const index = argv.findIndex((word) => !RUNNER.test(word) && !NODE.test(word));
  const program = argv[index];
  if (program === undefined || !(PROGRAM.test(program) || isScript(program))) return undefined;

  const launcher = argv.slice(0, index + 1);
  const args = argv.slice(index + 1);
  const isOurLauncher = argv[0] === 'mcp-budget' || (index === 1 && isScript(program));
  if (args[0] === 'tools') {
    const isOurName = server.name.replace(/-\d+$/, '') === TOOLS_NAME;
    const isGenerated = isOurLauncher && isOurName && args.length === 1;
    return {
      kind: 'tools',
      launcher,
      isGenerated,
      needsTools: false,
      givesTools: !namesStore(args),
    };
  }
  const { own } = splitProxyArguments(args);
  const isPlain = PROXY_WORDS.every((word, at) => args[at] === word);
  return {
    kind: 'proxy',
    launcher,
    isGenerated: isOurLauncher && isPlain && args.length > PROXY_WORDS.length,
    needsTools: own.includes('--no-tools') && !namesStore(own),
    givesTools: false,
  };
}

function namesStore(args: string[]): boolean {
  return args.some((arg) => /^--store(=|$)/.test(arg));
}
