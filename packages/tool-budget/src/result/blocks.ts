import { isUtf8 } from 'node:buffer';
import { decodeText } from '@x/budget-core';
import { characterStart, RawJson, STEP } from '@x/budget-core/internal';
import { type Fields, fieldsOf } from '../fields';
import type { Pieces } from '../pieces';

const TEXT_TYPE =
  /^(?:text\/|application\/(?:[^;]*\+|x-)?(?:json|jsonl|ndjson|xml|yaml|toml|csv|sql|javascript|sh)\s*(?:;|$))/i;

export function blocksOf({ content }: Fields): unknown[] {
  if (Array.isArray(content)) return content;
  return content === undefined ? [] : [content];
}

/** A string, which the proxy leaves in bytes if it is long. */
export type Text = string | (RawJson & { text: Pieces });

export function isText(value: unknown): value is Text {
  return typeof value === 'string' || (value instanceof RawJson && value.text !== undefined);
}

export function asString(text: Text): string {
  return typeof text === 'string' ? text : decodeText(Buffer.concat(text.text));
}

/** The text of a text block or an embedded text resource. */
export function textOf(block: unknown): unknown {
  const { type, text, resource } = fieldsOf(block);
  return type === 'text' ? text : type === 'resource' ? fieldsOf(resource).text : undefined;
}

/** The base64 of a blob that is UTF-8 text, by its type and by how it begins. */
export function textBlobOf(block: unknown): Text | undefined {
  const { blob, mimeType } = fieldsOf(fieldsOf(block).resource);
  if (!isText(blob) || typeof mimeType !== 'string' || !TEXT_TYPE.test(mimeType)) return undefined;
  const head = typeof blob === 'string' ? blob.slice(0, STEP) : String(blob.text[0]);
  const bytes = Buffer.from(head, 'base64');
  const end = head === blob ? bytes.length : characterStart(bytes, bytes.length - 1);
  return isUtf8(bytes.subarray(0, end)) ? blob : undefined;
}

/** Whether a block is an image, audio or a binary file, which hosts do not count as text. */
export function isMedia(block: unknown): boolean {
  const { type, resource } = fieldsOf(block);
  if (type === 'image' || type === 'audio') return true;
  return type === 'resource' && 'blob' in fieldsOf(resource) && !textBlobOf(block);
}

export function isLink(block: unknown): boolean {
  return fieldsOf(block).type === 'resource_link';
}
