import { canQuery } from './abilities';
import { descriptions } from './wording';

/** A tool's name, description and JSON Schema. */
export interface ToolDefinition {
  name: string;
  description: string;
  inputSchema: {
    type: 'object';
    properties: Record<string, { type: 'string' | 'integer' | 'boolean'; description?: string }>;
    required: string[];
  };
}

// These sit in every prompt. With their MCP annotations they must stay within 2,200 bytes.
const expand: ToolDefinition = {
  name: 'expand_result',
  description: descriptions.expand,
  inputSchema: {
    type: 'object',
    properties: {
      ref: { type: 'string' },
      offset: { type: 'integer', description: descriptions.offset },
      limit: { type: 'integer' },
      path: { type: 'string', description: descriptions.path },
      lines: { type: 'boolean', description: descriptions.lines },
      raw: { type: 'boolean', description: descriptions.raw },
      max_bytes: { type: 'integer' },
      byte_offset: { type: 'integer', description: descriptions.byteOffset },
    },
    required: ['ref'],
  },
};

const search: ToolDefinition = {
  name: 'search_result',
  description: descriptions.search,
  inputSchema: {
    type: 'object',
    properties: {
      ref: { type: 'string' },
      pattern: { type: 'string', description: descriptions.pattern },
      regex: { type: 'boolean' },
      ignore_case: { type: 'boolean' },
      path: { type: 'string' },
      context: { type: 'integer', description: descriptions.context },
      before: { type: 'integer' },
      after: { type: 'integer' },
      offset: { type: 'integer' },
      limit: { type: 'integer' },
    },
    required: ['ref', 'pattern'],
  },
};

const query: ToolDefinition = {
  name: 'query_result',
  description: descriptions.query,
  inputSchema: {
    type: 'object',
    properties: {
      ref: { type: 'string' },
      jq: { type: 'string' },
      path: { type: 'string', description: descriptions.queryPath },
      lines: { type: 'boolean', description: descriptions.lines },
      other_ref: { type: 'string', description: descriptions.otherRef },
    },
    required: ['ref', 'jq'],
  },
};

export const toolDefinitions: Record<'expand' | 'search' | 'query', ToolDefinition> = {
  expand,
  search,
  query,
};

/** The tools that can run here. `query_result` needs threads and wasm. */
export function offeredTools(): ToolDefinition[] {
  if (canQuery()) return [expand, search, query];
  return [{ ...expand, description: descriptions.expandWithoutQuery }, search];
}
