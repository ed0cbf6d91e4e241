import { DEFAULT_REPLY_BYTES } from '@x/result-reader';

/** What a host lets through to its model. `docs/hosts.md` has the measurements. */
export interface Host {
  maxBytes: number;
  maxErrorBytes: number;
  /** The channel that the model sees when a result has both. */
  shows: 'content' | 'structuredContent';
}

function host(maxBytes: number, differences?: Partial<Host>): Host {
  return { maxBytes, maxErrorBytes: maxBytes, shows: 'content', ...differences };
}

const HOSTS = new Map<unknown, Host>([
  ['claude-code', host(32_000, { maxErrorBytes: 10_000, shows: 'structuredContent' })],
  ['opencode', host(32_000)],
  ['gemini-cli-mcp-client', host(32_000)],
  ['pi', host(20_000)],
  ['copilot-cli', host(20_000)],
  ['codex-mcp-client', host(11_000, { shows: 'structuredContent' })],
  ['@cline/core', host(8000)],
]);

const OTHER_HOST = host(DEFAULT_REPLY_BYTES);

/** A client names itself, so the name may decide a budget but never access. */
export function findHost(clientName: unknown, maxBytes: number | undefined): Host {
  const known = HOSTS.get(clientName) ?? OTHER_HOST;
  return maxBytes === undefined ? known : host(maxBytes, { shows: known.shows });
}
