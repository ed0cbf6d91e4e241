// What an agent's tool returned, as an MCP result: the form that every result is put in.
import { type Content, contentOf } from '../content';
import { type Fields, fieldsOf, isFields } from '../fields';
import { isMedia } from './blocks';

/** An image, audio or a binary resource that a result had beside its text. */
export interface Media {
  /** In base64. */
  data: string;
  mimeType: string;
}

export interface Output {
  /** `content` blocks or `structuredContent`, and what an MCP result has beside them. */
  result: Fields;
  media: Media[];
}

const RESULT_FIELDS = new Set(['content', 'structuredContent', 'isError', '_meta', 'resultType']);
const BLOCK_TYPES = new Set<unknown>(['text', 'image', 'audio', 'resource', 'resource_link']);

/** Cheap to test, and true of any MCP result that was written as JSON. */
const RESULT_START = new RegExp(`^\\{"(?:${[...RESULT_FIELDS].join('|')})":`);

export function outputOf(content: Content): Output {
  if ('texts' in content) {
    return { result: { content: content.texts.map(textBlock) }, media: [] };
  }
  const { value } = content;
  if (!isMcpResult(value)) return { result: { structuredContent: value }, media: [] };

  const blocks = value.content.filter((block) => !isMedia(block));
  const isEmpty = blocks.length === 0 && value.structuredContent === undefined;
  return {
    result: { ...value, content: isEmpty ? [textBlock('')] : blocks },
    media: value.content.filter(isMedia).map(mediaOf),
  };
}

/** The same for a result in a conversation, where a framework may have written an MCP result as JSON. */
export function outputOfSent(content: Content): Output {
  const [text = '', ...more] = 'texts' in content ? content.texts : [];
  if (more.length > 0 || !RESULT_START.test(text)) return outputOf(content);
  try {
    const value: unknown = JSON.parse(text);
    // Text that the tool wrote by itself could lose digits on the way.
    if (isMcpResult(value) && JSON.stringify(value) === text) return outputOf({ value });
  } catch {
    // It only began like JSON.
  }
  return outputOf(content);
}

/** What a tool returned or threw, apart from the images and documents among Anthropic's blocks. */
export function splitReturned(value: unknown): { content: Content; media: Media[] } {
  if (Array.isArray(value) && value.some(hasBase64Source)) {
    const content = { value: { content: value.filter((block) => !hasBase64Source(block)) } };
    return { content, media: value.filter(hasBase64Source).map(mediaOf) };
  }
  // The text of an `AggregateError` has none of the errors in it.
  const isPlainError = value instanceof Error && !('errors' in value);
  return { content: contentOf(isPlainError ? String(value) : value), media: [] };
}

export function isMcpResult(value: unknown): value is Fields & { content: unknown[] } {
  return (
    isFields(value) &&
    Array.isArray(value.content) &&
    Object.keys(value).every((name) => RESULT_FIELDS.has(name)) &&
    value.content.every((block) => BLOCK_TYPES.has(fieldsOf(block).type))
  );
}

function textBlock(text: string): Fields {
  return { type: 'text', text };
}

function hasBase64Source(block: unknown): boolean {
  const { type, source } = fieldsOf(block);
  return (type === 'image' || type === 'document') && fieldsOf(source).type === 'base64';
}

function mediaOf(block: unknown): Media {
  const { source = block, resource = source } = fieldsOf(block);
  const { blob, data = blob, media_type, mimeType = media_type } = fieldsOf(resource);
  return { data: String(data), mimeType: String(mimeType ?? 'application/octet-stream') };
}
