// What an agent's tool returned, in the form that every result is put in.
import { toJson, utf8Bytes } from '@x/budget-core';
import { STEP, slicesOf, type Work } from '@x/budget-core/internal';
import { hasTooManyLines } from '@x/result-reader/internal';
import { type Fields, fieldsOf, isFields } from './fields';
import { countJson, writeJson } from './json/in-steps';
import { LongJson } from './json/long-json';
import { isHeavy, sentBytes } from './json/weight';
import { isMedia } from './result/blocks';

/** An image, audio or a binary resource that a result had beside its text. */
export interface Media {
  /** In base64. */
  data: string;
  mimeType: string;
}

export interface Output {
  /** `content` blocks, and what an MCP result has beside them. */
  result: Fields;
  /** What it would cost the model as it is. */
  bytes: number;
  /** Where it is plain text, since lines count too. */
  texts: readonly string[];
  media: Media[];
}

const RESULT_FIELDS = new Set(['content', 'structuredContent', 'isError', '_meta', 'resultType']);
const BLOCK_TYPES = new Set<unknown>(['text', 'image', 'audio', 'resource', 'resource_link']);

/** Cheap to test, and true of any MCP result that was written as JSON. */
const RESULT_START = new RegExp(`^\\{"(?:${[...RESULT_FIELDS].join('|')})":`);

export function* countTexts(texts: readonly string[]): Work<number> {
  let bytes = 0;
  for (const text of texts) {
    for (const slice of slicesOf(text)) {
      bytes += utf8Bytes(slice);
      yield;
    }
  }
  return bytes;
}

export function* textsOutput(texts: readonly string[]): Work<Output> {
  const content = texts.map((text) => ({ type: 'text', text }));
  return { result: { content }, bytes: yield* countTexts(texts), texts, media: [] };
}

export function* valueOutput(value: unknown): Work<Output> {
  if (typeof value === 'string') return yield* textsOutput([value]);
  // The text of an `AggregateError` has none of the errors in it.
  if (value instanceof Error && !('errors' in value)) return yield* textsOutput([String(value)]);
  if (!isMcpResult(value)) return yield* jsonOutput(value);

  const content = value.content.filter((block) => !isMedia(block));
  const isEmpty = content.length === 0 && value.structuredContent === undefined;
  return {
    result: { ...value, content: isEmpty ? [{ type: 'text', text: '' }] : content },
    bytes: yield* countJson(value),
    texts: [],
    media: value.content.filter(isMedia).map(mediaOf),
  };
}

/** The same for a value that may also be the blocks of a tool result in Anthropic's API. */
export function* returnedOutput(value: unknown): Work<Output> {
  if (!Array.isArray(value) || !value.some(hasBase64Source)) return yield* valueOutput(value);
  const output = yield* valueOutput({ content: value.filter((block) => !hasBase64Source(block)) });
  return { ...output, media: value.filter(hasBase64Source).map(mediaOf) };
}

function hasBase64Source(block: unknown): boolean {
  const { type, source } = fieldsOf(block);
  return (type === 'image' || type === 'document') && fieldsOf(source).type === 'base64';
}

function* jsonOutput(value: unknown): Work<Output> {
  if (!isHeavy(value, STEP)) {
    const json = toJson(value);
    const result = { content: [{ type: 'text', text: json }] };
    const bytes = json.includes('{"base64":"') ? sentBytes(value) : utf8Bytes(json);
    return { result, bytes, texts: [json], media: [] };
  }
  const structuredContent = new LongJson(yield* writeJson(value));
  const { byteLength: bytes } = structuredContent;
  return { result: { structuredContent }, bytes, texts: [], media: [] };
}

/** For a framework that has already written the tool's value as JSON. */
export function* serializedOutput(text: string): Work<Output> {
  if (!RESULT_START.test(text)) return yield* textsOutput([text]);
  try {
    const value: unknown = JSON.parse(text);
    // Text that the tool wrote by itself could lose digits on the way.
    if (isMcpResult(value) && JSON.stringify(value) === text) return yield* valueOutput(value);
  } catch {
    // It only began like JSON.
  }
  return yield* textsOutput([text]);
}

export function fits({ bytes, texts }: Output, maxBytes: number): boolean {
  return bytes <= maxBytes && !hasTooManyLines(texts);
}

export function isMcpResult(value: unknown): value is Fields & { content: unknown[] } {
  return (
    isFields(value) &&
    Array.isArray(value.content) &&
    Object.keys(value).every((name) => RESULT_FIELDS.has(name)) &&
    value.content.every((block) => BLOCK_TYPES.has(fieldsOf(block).type))
  );
}

function mediaOf(block: unknown): Media {
  const { source = block, resource = source } = fieldsOf(block);
  const { blob, data = blob, media_type, mimeType = media_type } = fieldsOf(resource);
  return { data: String(data), mimeType: String(mimeType ?? 'application/octet-stream') };
}
