import { type Fields, fieldsOf, isFields } from '@x/tool-budget/internal';
import { findHost, type Host } from './hosts';
import type { Settings } from './options';
import { ENVELOPE } from './protocol';
import type { Caller } from './scope';
import { isScriptCaller } from './script-callers';

/** What one request, and the handshake before it, tell of the client. */
export interface Client {
  host: Host;
  /** It speaks revision 2026-07-28 of the protocol, or a later one. */
  isModern: boolean;
  /** It supports the widgets of MCP Apps, or we know neither its name nor what it supports. */
  mayShowWidgets: boolean;
  /** The result goes to a script that a model wrote, which needs the data and costs no context. */
  isScript: boolean;
}

const APPS_EXTENSION = 'io.modelcontextprotocol/ui';

/** Claude Code puts this key in each call's `_meta`, so we know it even without a handshake. */
const CLAUDE_CODE_MARK = 'claudecode/toolUseId';

/** Codex gives such an id to a script's call, and the model's own id to a direct call. */
const SCRIPT_CALL_ID = /^exec-[\da-f]{8}-[\da-f-]{27}$/;

/** `meta` is the request's `_meta`, and `handshake` the params of its connection's `initialize`. */
export function readClient(
  meta: Fields,
  handshake: Fields | undefined,
  findCaller: () => Caller,
  settings: Settings,
): Client {
  const { name = CLAUDE_CODE_MARK in meta ? 'claude-code' : undefined } = fieldsOf(
    meta[ENVELOPE.client] ?? handshake?.clientInfo,
  );
  const capabilities = meta[ENVELOPE.capabilities] ?? handshake?.capabilities;
  const host = findHost(name, settings.maxBytes);
  const isModern = meta[ENVELOPE.version] !== undefined;
  const isMarked = typeof meta.callId === 'string' && SCRIPT_CALL_ID.test(meta.callId);
  const isScript =
    !settings.boundScripts &&
    (host.runsScripts() || isMarked || (!handshake && !isModern && isScriptCaller(findCaller)));
  const mayShowWidgets = isFields(capabilities)
    ? APPS_EXTENSION in fieldsOf(capabilities.extensions)
    : name === undefined;
  return { host, isModern, mayShowWidgets, isScript };
}
