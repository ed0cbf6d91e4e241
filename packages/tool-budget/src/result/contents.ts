import { Entry, encodeText, jsonBytes, toJson } from '@x/budget-core';
import {
  Byte,
  blocksLayout,
  MAX_RESULT_BYTES,
  RawJson,
  textLayout,
  unescapeString,
} from '@x/budget-core/internal';
import { type Fields, fieldsOf } from '../fields';
import { MIN_BUDGET_BYTES } from '../options';
import { blobTextOf, blocksOf, isLink, isText, textOf } from './blocks';
import { repeatsEntry, wrapsText } from './repeats';

/** A tool result, taken apart into what is stored and what stays in the reply. */
export interface Contents {
  entry: Entry;
  /** Structured content that says something other than `entry`. */
  structured: Entry | undefined;
  /** Whether `entry` came both as text and as structured content. */
  cameTwice: boolean;
  /** The other fields of the text blocks, such as a resource's URI, if any has some. */
  blockFields: Fields[] | undefined;
  /** A `_meta` that the host would count, if it is too large to stay whole. */
  meta: Entry | undefined;
  /** Resource links, if they are few enough to stay blocks of their own. */
  links: unknown[];
  /** `isError`, `_meta` and the like. */
  carried: Fields;
}

const MAX_PINNED = 1.19;

/** Links may take this share of what the budget has beyond the smallest view. */
const LINKS_SHARE = 1 / 4;

/** The room in a bounded reply for small things beside the data, such as a resource's URI. */
export function maxExtraBytes(maxBytes: number): number {
  return Math.min(200, maxBytes / 16);
}

/** `result` has `content` blocks, `structuredContent` or both: the form that every result is put in. */
export function takeApart(kind: string, result: Fields, maxBytes: number): Contents {
  const { content, structuredContent, isError, _meta, resultType, ...other } = result;
  // Fields that the protocol does not define stay in the reply if they are small.
  const carriesOther = jsonBytes(other) <= maxExtraBytes(maxBytes);
  const carriesMeta = jsonBytes(_meta) <= maxExtraBytes(maxBytes);
  const meta = carriesMeta ? undefined : jsonEntry(kind, _meta);
  const carried = {
    ...(carriesOther && other),
    isError,
    _meta: carriesMeta ? _meta : smallFields(fieldsOf(_meta), maxExtraBytes(maxBytes)),
    resultType,
  };

  const allLinks = blocksOf(result).filter(isLink);
  const keepsLinks = jsonBytes(allLinks) <= (maxBytes - MIN_BUDGET_BYTES) * LINKS_SHARE;
  const links = keepsLinks ? allLinks : [];
  const blocks = blocksOf(result).filter((block) => !(keepsLinks && isLink(block)));
  if (!carriesOther) blocks.push(other);
  const fields = blocks.map(fieldsBesideText);
  const blockFields = fields.some((found) => Object.keys(found).length > 0) ? fields : undefined;
  const rest = { blockFields, meta, links, carried, structured: undefined, cameTwice: false };

  if (blocks.length === 0 && structuredContent === undefined && meta) {
    return { ...rest, entry: meta, meta: undefined };
  }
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
    if (!isText(text)) return blobTextOf(block) ?? encodeText(toJson(block));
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
  if (!isText(textOf(block)) && !blobTextOf(block)) return {};
  const { type, text, resource, ...own } = fieldsOf(block);
  const { text: resourceText, blob, ...ofResource } = fieldsOf(resource);
  const fields = Object.entries({ ...ofResource, ...own });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined && value !== null));
}

/** Each field that there is still room for, in order. */
function smallFields(fields: Fields, maxBytes: number): Fields {
  let room = maxBytes;
  const kept = Object.entries(fields).filter((field) => {
    const bytes = jsonBytes(field);
    if (bytes > room) return false;
    room -= bytes;
    return true;
  });
  return Object.fromEntries(kept);
}
