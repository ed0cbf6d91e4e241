import {
  Byte,
  blocksLayout,
  Entry,
  encodeText,
  jsonBytes,
  MAX_RESULT_BYTES,
  RawJson,
  textLayout,
  toJson,
  unescapeString,
} from '@x/budget-core';
import { type Fields, fieldsOf } from '../protocol';
import { repeatsEntry, wrapsText } from './repeats';
import { blocksOf, isMedia, maxExtraBytes, textOf } from './size';

/** A tool result, taken apart into what is stored and what stays in the reply. */
export interface Contents {
  entry: Entry;
  /** Structured content that says something other than `entry`. */
  structured: Entry | undefined;
  /** Whether `entry` came both as text and as structured content. */
  cameTwice: boolean;
  /** The other fields of the text blocks, such as a resource's URI, if any has some. */
  blockFields: Fields[] | undefined;
  media: unknown[];
  /** `isError`, `_meta` and the like. */
  carried: Fields;
}

const MAX_PINNED = 1.19;

export function takeApart(kind: string, result: Fields, maxBytes: number): Contents {
  const { content, structuredContent, isError, _meta, resultType, ...other } = result;
  // Fields that the protocol does not define stay in the reply if they are small.
  const carriesOther = jsonBytes(other) <= maxExtraBytes(maxBytes);
  const carried = { ...(carriesOther && other), isError, _meta, resultType };

  const media = blocksOf(result).filter(isMedia);
  const blocks = blocksOf(result).filter((block) => !isMedia(block));
  if (!carriesOther) blocks.push(other);
  const fields = blocks.map(fieldsBesideText);
  const blockFields = fields.some((found) => Object.keys(found).length > 0) ? fields : undefined;
  const rest = { blockFields, media, carried, structured: undefined, cameTwice: false };

  if (blocks.length === 0) return { ...rest, entry: jsonEntry(kind, structuredContent) };
  const entry = blocksEntry(kind, blocks);
  if (structuredContent === undefined) return { ...rest, entry };
  if (blocks.length === 1 && wrapsText(structuredContent, textOf(blocks[0]))) {
    return { ...rest, entry, cameTwice: true };
  }
  const structured = jsonEntry(kind, structuredContent);
  const cameTwice = repeatsEntry(structured.bytes, entry);
  return { ...rest, entry, cameTwice, structured: cameTwice ? undefined : structured };
}

export function jsonEntry(kind: string, value: unknown): Entry {
  return entryOf(kind, value instanceof RawJson ? join([value.bytes]) : encodeText(toJson(value)));
}

/** A block without text, such as a resource link, is stored as its JSON. */
function blocksEntry(kind: string, blocks: readonly unknown[]): Entry {
  const parts = blocks.map((block) => {
    const text = textOf(block);
    if (!isText(text)) return encodeText(toJson(block));
    return typeof text === 'string' ? encodeText(text) : unescapeString(text.bytes);
  });
  const lengths = parts.map((part) => part.length);
  return entryOf(kind, join(parts), parts.length > 1 ? blocksLayout(lengths) : undefined);
}

/** What no store will take is not worth parsing: its beginning and end are shown as text. */
function entryOf(kind: string, bytes: Buffer, layout?: Entry['layout']): Entry {
  return new Entry(kind, bytes, bytes.length > MAX_RESULT_BYTES ? textLayout(bytes) : layout);
}

/** Joins with newlines, into a buffer that pins little memory beyond its own length. */
function join(parts: readonly Buffer[]): Buffer {
  const [only] = parts;
  if (parts.length === 1 && only && only.buffer.byteLength <= only.length * MAX_PINNED) return only;

  const joined = Buffer.allocUnsafeSlow(parts.reduce((sum, part) => sum + part.length + 1, -1));
  let at = 0;
  for (const [index, part] of parts.entries()) {
    if (index > 0) joined[at++] = Byte.Newline;
    at += part.copy(joined, at);
  }
  return joined;
}

function fieldsBesideText(block: unknown): Fields {
  if (!isText(textOf(block))) return {};
  const { type, text, resource, ...own } = fieldsOf(block);
  const { text: resourceText, ...ofResource } = fieldsOf(resource);
  const fields = Object.entries({ ...ofResource, ...own });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined && value !== null));
}

function isText(value: unknown): value is string | RawJson {
  return typeof value === 'string' || (value instanceof RawJson && value.bytes[0] === Byte.Quote);
}
