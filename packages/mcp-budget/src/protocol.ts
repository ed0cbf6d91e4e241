// The little of MCP that the interceptor needs. It imports no SDK, so it works beside any.

import { RawJson } from '@x/budget-core/internal';
import { type Fields, isFields } from '@x/tool-budget/internal';

/** Revision 2026-07-28 has no handshake: each request has these in its `_meta`. */
export const ENVELOPE = {
  version: 'io.modelcontextprotocol/protocolVersion',
  client: 'io.modelcontextprotocol/clientInfo',
  capabilities: 'io.modelcontextprotocol/clientCapabilities',
} as const;

const INTERNAL_ERROR = -32603;
const MESSAGE_KEYS = new Set(['id', 'method', 'params', 'result', 'error']);

/**
 * A request id as a map key. The proxy leaves an unusual number unparsed. A server answers the id
 * `1.0` with `1`, so those are one key, while a 64-bit id is known by its digits.
 */
export function idKey(id: unknown): unknown {
  if (!(id instanceof RawJson)) return id;
  const spelling = id.bytes.toString();
  return Number.isSafeInteger(Number(spelling)) ? Number(spelling) : `\0${spelling}`;
}

/**
 * Whether a JSON value is a JSON-RPC message, and not, say, a log line with an `id`. Some clients
 * accept one that lacks `jsonrpc`, so that passes too if it is a message in every other way.
 */
export function isMessage(value: unknown): value is Fields {
  if (!isFields(value)) return false;
  const { jsonrpc, method, result, error } = value;
  if (jsonrpc !== undefined) return [method, result, error].some((part) => part !== undefined);
  const hasContent = typeof method === 'string' || isFields(result) || isFields(error);
  return hasContent && Object.keys(value).every((key) => MESSAGE_KEYS.has(key));
}

export function isRequest({ id, method }: Fields): boolean {
  return id !== undefined && method !== undefined;
}

/** The name of a tool, in its definition or in a call. */
export function toolNameOf({ name }: Fields): string {
  return typeof name === 'string' ? name : '';
}

export function internalError(message: string): Fields {
  return { code: INTERNAL_ERROR, message };
}

export function errorResponse(id: unknown, message: string): Fields {
  return { jsonrpc: '2.0', id, error: internalError(message) };
}

/** What to send in place of something. `undefined`, now or later, lets it pass as it is. */
export type Rewrite = Promise<Fields | undefined> | undefined;

/** In place of the response to a request that nobody waits for. Nothing is sent. */
export const CANCELLED: unique symbol = Symbol('cancelled');

/** What is sent for a message: another one, nothing, or with `undefined` the message itself. */
export type Outcome = Fields | typeof CANCELLED | undefined;
