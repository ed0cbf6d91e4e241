import { jsonBytes, RawJson } from '@x/budget-core';
import { hasTooManyLines } from '@x/result-reader';
import { type Fields, fieldsOf } from '../protocol';

/** A line break takes two bytes in JSON, so a result this small has few enough lines. */
const FEW_LINES_BYTES = 4000;

/** The room in a bounded reply for small things beside the data, such as a resource's URI. */
export function maxExtraBytes(maxBytes: number): number {
  return Math.min(200, maxBytes / 16);
}

/** Hosts budget media apart from text, so it passes as it is. */
export function isMedia(block: unknown): boolean {
  const { type, resource } = fieldsOf(block);
  return (
    type === 'image' || type === 'audio' || (type === 'resource' && 'blob' in fieldsOf(resource))
  );
}

/** The text of a text block or an embedded text resource. */
export function textOf(block: unknown): unknown {
  const { type, text, resource } = fieldsOf(block);
  return type === 'text' ? text : type === 'resource' ? fieldsOf(resource).text : undefined;
}

export function blocksOf({ content }: Fields): unknown[] {
  if (Array.isArray(content)) return content;
  return content === undefined ? [] : [content];
}

/** What a result counts for: its JSON without `_meta` and media. */
export function resultBytes(result: Fields): number {
  const blocks = blocksOf(result);
  if (result._meta === undefined && !blocks.some(isMedia)) return jsonBytes(result);
  const content = blocks.filter((block) => !isMedia(block));
  return jsonBytes({ ...result, content, _meta: undefined });
}

/** Whether a result of this size is within the budget, in bytes and in lines. */
export function fits(result: Fields, bytes: number, maxBytes: number): boolean {
  if (bytes > maxBytes) return false;
  if (bytes < FEW_LINES_BYTES) return true;
  return !hasTooManyLines(blocksOf(result).map(textOf).flatMap(asString));
}

function asString(text: unknown): string[] {
  if (text instanceof RawJson) return asString(JSON.parse(text.bytes.toString()));
  return typeof text === 'string' ? [text] : [];
}
