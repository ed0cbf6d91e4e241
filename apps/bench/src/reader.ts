import assert from 'node:assert/strict';
import { Entry, type EntryStore, encodeText, utf8Bytes } from '@x/budget-core';
import { blocksLayout } from '@x/budget-core/internal';
import { createReadingTools, type Receipt } from '@x/result-reader';
import { createResultStore } from '@x/result-store';

const REPLY_BYTES = 32_000;

export interface Reply {
  receipt: Receipt;
  lines: string[];
  text: string;
}

/** Calls a reading tool on one stored text. */
export type Reader = (tool: 'expand' | 'search' | 'query', args: object) => Promise<string>;

/** Several texts are stored as the blocks of one result. */
export async function openReader(
  text: string | string[],
  store: EntryStore = createResultStore(),
): Promise<Reader> {
  const { ref } = await store.saveEntry(entryOf(text));
  const tools = createReadingTools({ stores: [store], maxBytes: REPLY_BYTES });
  return async (tool, args) => {
    const reply = await tools.find(({ name }) => name.startsWith(tool))?.handler({ ref, ...args });
    assert(reply && !reply.isError, reply?.text);
    return reply.text;
  };
}

function entryOf(text: string | string[]): Entry {
  if (typeof text === 'string') return new Entry('bench', encodeText(text));
  return new Entry('bench', encodeText(text.join('\n')), blocksLayout(text.map(utf8Bytes)));
}

export function parseReply(text: string): Reply {
  const [receipt = '', ...lines] = text.split('\n');
  return { receipt: JSON.parse(receipt), lines, text };
}
