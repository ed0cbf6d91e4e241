import { isUtf8 } from 'node:buffer';
import { Byte, RawJson } from '@x/budget-core/internal';
import { type Fields, fieldsOf } from '../fields';

const TEXT_TYPE =
  /^(?:text\/|application\/(?:[^;]*\+|x-)?(?:json|jsonl|ndjson|xml|yaml|toml|csv|sql|javascript|sh)\s*(?:;|$))/i;

export function blocksOf({ content }: Fields): unknown[] {
  if (Array.isArray(content)) return content;
  return content === undefined ? [] : [content];
}

/** A string, which the proxy leaves in the message's bytes if it is long. */
export function isText(value: unknown): value is string | RawJson {
  return typeof value === 'string' || (value instanceof RawJson && value.bytes[0] === Byte.Quote);
}

export function asString(text: string | RawJson): string {
  return typeof text === 'string' ? text : JSON.parse(text.bytes.toString());
}

/** The text of a text block or an embedded text resource. */
export function textOf(block: unknown): unknown {
  const { type, text, resource } = fieldsOf(block);
  return type === 'text' ? text : type === 'resource' ? fieldsOf(resource).text : undefined;
}

/** The bytes of a blob that is UTF-8 text, by its type and in fact. */
export function blobTextOf(block: unknown): Buffer | undefined {
  const { blob, mimeType } = fieldsOf(fieldsOf(block).resource);
  if (!isText(blob) || typeof mimeType !== 'string' || !TEXT_TYPE.test(mimeType)) return undefined;
  const bytes = Buffer.from(asString(blob), 'base64');
  return isUtf8(bytes) ? bytes : undefined;
}

/** Hosts budget media apart from text. */
export function isMedia(block: unknown): boolean {
  const { type, resource } = fieldsOf(block);
  if (type === 'image' || type === 'audio') return true;
  return type === 'resource' && 'blob' in fieldsOf(resource) && !blobTextOf(block);
}

export function isLink(block: unknown): boolean {
  return fieldsOf(block).type === 'resource_link';
}
