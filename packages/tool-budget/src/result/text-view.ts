// What a model gets in place of a result where a reply is plain text, as it is in an agent.
import { clipText, decodeText, utf8Bytes } from '@x/budget-core';
import { type Custody, type Receipt, writeReply } from '@x/result-reader/internal';
import { withoutUndefined } from '../fields';
import { bytesUpTo } from '../json/sent-bytes';
import { isMarkedSecret } from '../secret';
import type { ToolRun } from '../tool-run';
import { type Contents, takeApart } from './contents';
import { type Kept, keepAll } from './keep';
import type { Media, Output } from './output';
import { viewOf } from './view';

export interface TextView {
  text: string;
  /** The UTF-8 length of `text`. */
  bytes: number;
  media: Media[];
  custody: Custody;
  storedBytes: number;
}

export interface KeptOutput extends Kept {
  contents: Contents;
  media: Media[];
}

/** Enough of its beginning for a model to tell one result from another. */
const STUB_START_BYTES = 60;

export async function keepOutput(
  run: ToolRun,
  { result, media }: Output,
  maxBytes: number,
): Promise<KeptOutput> {
  const contents = await takeApart(run, result, maxBytes);
  const { custody, fields } = await keepAll(run, contents, maxBytes, isMarkedSecret(result));
  // Plain text has no other place for these.
  const { isError, _meta } = contents.carried;
  const links = contents.links.length > 0 ? contents.links : undefined;
  const beside = withoutUndefined({ isError: isError || undefined, _meta, links });
  return { contents, custody, fields: { ...fields, ...beside }, media };
}

/** A receipt line and an outline, in `wantedBytes` plus the receipt's extra fields, and at most `maxBytes`. */
export async function textViewOf(
  run: ToolRun,
  kept: KeptOutput,
  maxBytes: number,
  wantedBytes: number = maxBytes,
): Promise<TextView & { receipt: Receipt }> {
  const fieldBytes = bytesUpTo(kept.fields, maxBytes) - '{}'.length;
  const { text, receipt } = await viewOf(run, kept.contents, kept, {
    maxBytes: Math.min(maxBytes, wantedBytes + fieldBytes),
    embed: ({ receipt, body }) => ({ text: writeReply(receipt, body), receipt }),
    measure: ({ text }) => utf8Bytes(text),
  });
  return { ...withText(kept, text), receipt };
}

/** The shortest stand-in for a result: one line with its ref, its size and its first words. */
export function stubOf(kept: KeptOutput, prefix: string): TextView {
  const { bytes } = kept.contents.entry;
  const start = decodeText(bytes.subarray(0, 4 * STUB_START_BYTES)).replace(/\s+/g, ' ');
  const stub = {
    ref: kept.custody.ref,
    structured_ref: kept.fields.structured_ref,
    isError: kept.fields.isError,
    bytes: bytes.length,
    starts: clipText(start.toWellFormed(), STUB_START_BYTES),
    note: `Not shown. Use ${prefix}expand_result.`,
  };
  return withText(kept, JSON.stringify(stub));
}

function withText({ media, custody, contents }: KeptOutput, text: string): TextView {
  return { text, bytes: utf8Bytes(text), media, custody, storedBytes: contents.entry.byteLength };
}
