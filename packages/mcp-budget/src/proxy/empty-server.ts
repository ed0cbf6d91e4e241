import type { Readable, Writable } from 'node:stream';
import { toJson } from '@x/budget-core';
import { type Fields, fieldsOf } from '@x/tool-budget/internal';
import { version } from '../../package.json';
import { ENVELOPE, isRequest } from '../protocol';
import { readLines } from './lines';

const SERVER_INFO = { name: 'mcp-budget', version };
const CAPABILITIES = { tools: {} };
const HANDSHAKE_REVISIONS: unknown[] = ['2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05'];
const MODERN_REVISION = '2026-07-28';

const METHOD_NOT_FOUND = -32601;
const INVALID_PARAMS = -32602;
const UNSUPPORTED_VERSION = -32022;

/** An MCP server that has no tools. The relay in front of it adds the three reading tools. */
export function serveNoTools(requests: Readable, responses: Writable): void {
  readLines(requests, ({ value, state }) => {
    const answers = [state === 'sound' ? value : undefined]
      .flat()
      .map(fieldsOf)
      .filter(isRequest)
      .map((request) => ({ jsonrpc: '2.0', id: request.id, ...answer(request) }));
    if (!answers[0]) return;
    const reply = toJson(Array.isArray(value) ? answers : answers[0]);
    if (!responses.write(`${reply}\n`)) requests.pause();
  });
  responses.on('drain', () => requests.resume());
  requests.on('end', () => responses.end());
}

/** Whether a request names the revision that this server speaks, or leaves that to a handshake. */
export function isKnownRevision({ _meta }: Fields): boolean {
  const revision = fieldsOf(_meta)[ENVELOPE.version];
  return revision === undefined || revision === MODERN_REVISION;
}

function answer({ method, params }: Fields): Fields {
  const { protocolVersion: asked, _meta } = fieldsOf(params);
  if (!isKnownRevision({ _meta })) {
    const data = { supported: [MODERN_REVISION], requested: fieldsOf(_meta)[ENVELOPE.version] };
    return { error: { code: UNSUPPORTED_VERSION, message: 'Unsupported protocol version', data } };
  }
  const modern = ENVELOPE.version in fieldsOf(_meta) && {
    resultType: 'complete',
    ttlMs: 0,
    cacheScope: 'private',
    _meta: { 'io.modelcontextprotocol/serverInfo': SERVER_INFO },
  };
  switch (method) {
    case 'initialize': {
      const protocolVersion = HANDSHAKE_REVISIONS.includes(asked) ? asked : HANDSHAKE_REVISIONS[0];
      return { result: { protocolVersion, capabilities: CAPABILITIES, serverInfo: SERVER_INFO } };
    }
    case 'server/discover':
      return {
        result: { supportedVersions: [MODERN_REVISION], capabilities: CAPABILITIES, ...modern },
      };
    case 'tools/list':
      return { result: { tools: [], ...modern } };
    case 'ping':
      return { result: {} };
    case 'tools/call':
      return { error: { code: INVALID_PARAMS, message: 'Unknown tool' } };
    default:
      return { error: { code: METHOD_NOT_FOUND, message: 'Method not found' } };
  }
}
