import { DEFAULT_REPLY_BYTES } from '@x/result-reader/internal';
import * as cuts from './host-cuts';

/** What a host does with a tool result. `docs/hosts.md` has the measurements. */
export interface Host {
  /** The budget of a reply that we write. A result within it always passes. */
  maxBytes: number;
  maxErrorBytes: number;
  /** Whether it takes a larger result as it is. Missing where only the budget counts. */
  isUncut?: cuts.IsUncut | undefined;
  /** Which of the two the model sees, when a result has both. */
  shows: 'content' | 'structuredContent';
  /** It shows a result's `_meta` to the model, so that counts too. */
  showsMeta: boolean;
  /** The most characters that it lets through from a tool that declares a size. */
  maxDeclaredChars: number;
  /** Any call may come from a model's script, with nothing to show it. The host cuts the others. */
  runsScripts(): boolean;
}

function host(maxBytes: number, differences?: Partial<Host>): Host {
  return {
    maxBytes,
    maxErrorBytes: maxBytes,
    shows: 'content',
    showsMeta: false,
    maxDeclaredChars: 0,
    runsScripts: () => false,
    ...differences,
  };
}

const HOSTS = new Map<unknown, Host>([
  [
    'claude-code',
    host(32_000, {
      isUncut: cuts.claudeCode,
      maxErrorBytes: 10_000,
      shows: 'structuredContent',
      maxDeclaredChars: 500_000,
    }),
  ],
  ['opencode', host(32_000, { isUncut: cuts.openCode, runsScripts: isOpenCodeInCodeMode })],
  ['gemini-cli-mcp-client', host(32_000, { isUncut: cuts.geminiCli })],
  ['pi', host(20_000, { isUncut: cuts.pi, runsScripts: () => true })],
  ['copilot-cli', host(20_000, { isUncut: cuts.copilotCli })],
  ['codex-mcp-client', host(11_000, { isUncut: cuts.codex, shows: 'structuredContent' })],
  ['@cline/core', host(8000, { isUncut: cuts.cline, showsMeta: true })],
]);

const OTHER_HOST = host(DEFAULT_REPLY_BYTES);

/** A client names itself, so the name may decide a budget but never access. */
export function findHost(clientName: unknown, maxBytes: number | undefined): Host {
  const known = HOSTS.get(clientName) ?? OTHER_HOST;
  if (maxBytes === undefined) return known;
  return { ...known, maxBytes, maxErrorBytes: maxBytes, maxDeclaredChars: 0, isUncut: undefined };
}

/** OpenCode passes its environment to the servers that it starts. It reads these variables alike. */
function isOpenCodeInCodeMode(): boolean {
  try {
    const { OPENCODE_EXPERIMENTAL, OPENCODE_EXPERIMENTAL_CODE_MODE } = process.env;
    return /^(?:true|yes|y|on|1)$/.test(
      OPENCODE_EXPERIMENTAL_CODE_MODE ?? OPENCODE_EXPERIMENTAL ?? '',
    );
  } catch {
    // Deno throws without `--allow-env`, and any client can give this name.
    return false;
  }
}
