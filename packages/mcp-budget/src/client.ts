import { type Fields, fieldsOf, isFields } from '@x/tool-budget/internal';
import { findHost, type Host } from './hosts';
import type { Settings } from './options';
import { ENVELOPE } from './protocol';

/** What one request, and the handshake before it, tell of the client. */
export interface Client {
  host: Host;
  isModern: boolean;
  /** It supports MCP Apps, or has told this server object neither what it supports nor its name. */
  mayShowWidgets: boolean;
  /** The result goes to a script, which needs the data and costs no context. */
  isScript: boolean;
}

const APPS_EXTENSION = 'io.modelcontextprotocol/ui';

/** Claude Code puts this in each call, which names it where no handshake was seen. */
const CLAUDE_CODE_MARK = 'claudecode/toolUseId';

/** Codex gives a script's call such an id, and a direct call the model's own. */
const SCRIPT_CALL_ID = /^exec-[\da-f]{8}-[\da-f-]{27}$/;

/** `handshake` holds the params of this connection's `initialize`, if it had one. */
export function readClient(params: Fields, handshake: Fields, settings: Settings): Client {
  const meta = fieldsOf(params._meta);
  const { name = CLAUDE_CODE_MARK in meta ? 'claude-code' : undefined } = fieldsOf(
    meta[ENVELOPE.client] ?? handshake.clientInfo,
  );
  const capabilities = meta[ENVELOPE.capabilities] ?? handshake.capabilities;
  const host = findHost(name, settings.maxBytes);
  const isMarked = typeof meta.callId === 'string' && SCRIPT_CALL_ID.test(meta.callId);
  return {
    host,
    isModern: meta[ENVELOPE.version] !== undefined,
    mayShowWidgets: isFields(capabilities)
      ? APPS_EXTENSION in fieldsOf(capabilities.extensions)
      : name === undefined,
    isScript: !settings.boundScripts && (host.runsScripts() || isMarked),
  };
}
