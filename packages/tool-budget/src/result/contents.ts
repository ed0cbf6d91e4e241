import { Entry } from '@x/budget-core';
import { blocksLayout, inTurns, type Work, writeJson } from '@x/budget-core/internal';
import { indexEntry } from '@x/result-reader/internal';
import { type Fields, fieldsOf } from '../fields';
import { bytesUpTo } from '../json/sent-bytes';
import { MIN_BUDGET_BYTES } from '../options';
import { encodePieces, joinPieces } from '../pieces';
import type { ToolRun } from '../tool-run';
import { blocksOf, isLink, textOf } from './blocks';
import { joinBlocks } from './join-blocks';
import { findWholeList, isOwnPage } from './own-pages';
import { repeatsEntry, wrapsText } from './repeats';

/** A tool result, taken apart into what is stored and what stays in the reply. */
export interface Contents {
  entry: Entry;
  /** The ref that `entry` has already, where the tool stored a list itself and returned its first items. */
  ref?: string;
  /** Whether `entry` is itself one page of something longer, with its own way to read on. */
  isPage?: boolean;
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

/** Resource links stay in the reply if they take at most this share of the room beside the shortest view. */
const LINKS_SHARE = 1 / 4;

/** The room in a bounded reply for small things beside the data, such as a resource's URI. */
export function maxExtraBytes(maxBytes: number): number {
  return Math.min(200, maxBytes / 16);
}

/** `result` has `content` blocks, `structuredContent` or both: the form that every result is put in. */
export async function takeApart(run: ToolRun, result: Fields, maxBytes: number): Promise<Contents> {
  const contents = await contentsOf(run, result, maxBytes);
  if (!isOwnPage(contents.entry.bytes)) return contents;
  // If the first items of a list were stored under a new ref, a query would take them for all of it.
  const list = await findWholeList(run, contents.entry);
  return list ? { ...contents, ...list, cameTwice: false } : { ...contents, isPage: true };
}

async function contentsOf(run: ToolRun, result: Fields, maxBytes: number): Promise<Contents> {
  const { content, structuredContent, isError, _meta, resultType, ...other } = result;
  const extraBytes = maxExtraBytes(maxBytes);
  // Fields that the protocol does not define stay in the reply if they are small.
  const carriesOther = isWithin(other, extraBytes);
  const carriesMeta = isWithin(_meta, extraBytes);
  const meta = carriesMeta ? undefined : await jsonEntry(run, _meta);
  const carried = {
    ...(carriesOther && other),
    isError,
    _meta: carriesMeta ? _meta : smallFields(fieldsOf(_meta), extraBytes),
    resultType,
  };

  const allLinks = blocksOf(result).filter(isLink);
  const keepsLinks = isWithin(allLinks, (maxBytes - MIN_BUDGET_BYTES) * LINKS_SHARE);
  const links = keepsLinks ? allLinks : [];
  const blocks = blocksOf(result).filter((block) => !(keepsLinks && isLink(block)));
  if (!carriesOther) blocks.push(other);
  const rest = { meta, links, carried, structured: undefined, cameTwice: false };
  if (blocks.length === 0) {
    const bare = { ...rest, blockFields: undefined };
    if (structuredContent === undefined && meta) return { ...bare, entry: meta, meta: undefined };
    return { ...bare, entry: await jsonEntry(run, structuredContent) };
  }

  const { signal } = run;
  const { bytes, lengths, blockFields } = await inTurns(joinBlocks(blocks), signal);
  const entry =
    lengths.length > 1
      ? new Entry(run.kind, bytes, blocksLayout(lengths))
      : await entryOf(run, bytes);
  const contents = { ...rest, blockFields, entry };
  if (structuredContent === undefined) return contents;
  if (blocks.length === 1) {
    const cameTwice = await inTurns(wrapsText(structuredContent, textOf(blocks[0])), signal);
    if (cameTwice) return { ...contents, cameTwice };
  }
  const json = await inTurns(joinedJson(structuredContent), signal);
  const cameTwice = await inTurns(repeatsEntry(json, entry, lengths), signal);
  return { ...contents, cameTwice, structured: cameTwice ? undefined : await entryOf(run, json) };
}

export async function jsonEntry(run: ToolRun, value: unknown): Promise<Entry> {
  return entryOf(run, await inTurns(joinedJson(value), run.signal));
}

export async function textEntry(run: ToolRun, kind: string, text: string): Promise<Entry> {
  const pieces = await inTurns(encodePieces(text), run.signal);
  return entryOf(run, await inTurns(joinPieces(pieces), run.signal), kind);
}

function entryOf(run: ToolRun, bytes: Buffer, kind: string = run.kind): Promise<Entry> {
  return indexEntry(kind, bytes, { store: run.store, signal: run.signal });
}

function* joinedJson(value: unknown): Work<Buffer> {
  return yield* joinPieces(yield* writeJson(value));
}

function isWithin(value: unknown, maxBytes: number): boolean {
  return bytesUpTo(value, maxBytes) <= maxBytes;
}

/** Each field that there is still room for, in order. */
function smallFields(fields: Fields, maxBytes: number): Fields {
  let room = maxBytes;
  const kept = Object.entries(fields).filter((field) => {
    const bytes = bytesUpTo(field, room);
    if (bytes > room) return false;
    room -= bytes;
    return true;
  });
  return Object.fromEntries(kept);
}
