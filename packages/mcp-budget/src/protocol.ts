// The little of MCP that the interceptor needs. It imports no SDK, so it works beside any.
import { RawJson } from '@x/budget-core/internal';

/** A JSON object from the other side of the wire: nothing about its fields is assumed. */
export type Fields = Record<string, unknown>;

/** Revision 2026-07-28 has no handshake: each request has these in its `_meta`. */
export const ENVELOPE = {
  version: 'io.modelcontextprotocol/protocolVersion',
  client: 'io.modelcontextprotocol/clientInfo',
  capabilities: 'io.modelcontextprotocol/clientCapabilities',
} as const;

const INTERNAL_ERROR = -32603;

export function isFields(value: unknown): value is Fields {
  return (
    typeof value === 'object' &&
    value !== null &&
    !Array.isArray(value) &&
    !(value instanceof RawJson)
  );
}

const NO_FIELDS: Fields = Object.freeze({});

/** The value if it is an object, and otherwise an empty one. */
export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : NO_FIELDS;
}

/** A request id as a map key. `1.0` comes back as `1`, and a 64-bit id goes by its digits. */
export function idKey(id: unknown): unknown {
  if (!(id instanceof RawJson)) return id;
  const spelling = id.bytes.toString();
  return Number.isSafeInteger(Number(spelling)) ? Number(spelling) : `\0${spelling}`;
}

/** The name of a tool, in its definition or in a call. */
export function toolNameOf({ name }: Fields): string {
  return typeof name === 'string' ? name : '';
}

export function withoutUndefined(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

export function internalError(message: string): Fields {
  return { code: INTERNAL_ERROR, message };
}

export function errorResponse(id: unknown, message: string): Fields {
  return { jsonrpc: '2.0', id, error: internalError(message) };
}

/** What to send in place of something. `undefined`, now or later, lets it pass as it is. */
export type Rewrite = Promise<Fields | undefined> | undefined;
