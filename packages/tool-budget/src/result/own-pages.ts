// Recognises a page from result-store, evidence-stream or large-answer-store that a tool returned.
import { decodeText, Entry } from '@x/budget-core';
import { findEntry } from '@x/result-reader/internal';
import { fieldsOf } from '../fields';
import type { ToolRun } from '../tool-run';

/** How each page begins once its spaces are gone: of an evidence stream, a stored list, and an answer. */
const PAGE_START =
  /^\{"(?:receipt":\{"state":"(?:partial|complete)","included":|ref":"res_[\w-]{22}","(?:shown|kind)":|key":"a-[\da-f]+","offset":)/;
const PAGE_START_BYTES = 120;

const LIST_VIEW_KEYS = /^ref,shown,total,items(?:,evicted)?$/;

/** The first items of a list take 48 KiB unless their caller asks for more. This leaves ample room. */
const MAX_LIST_VIEW_BYTES = 1024 * 1024;

export function isOwnPage(bytes: Buffer): boolean {
  return PAGE_START.test(bytes.toString('latin1', 0, PAGE_START_BYTES).replace(/\s/g, ''));
}

/** If the page is what `storeResult` returned, finds the whole list that it is the beginning of. */
export async function findWholeList(
  run: ToolRun,
  page: Entry,
): Promise<{ ref: string; entry: Entry } | undefined> {
  if (page.layout.unit !== 'keys' || page.byteLength > MAX_LIST_VIEW_BYTES) return undefined;
  const view = fieldsOf(JSON.parse(decodeText(page.bytes)));
  const { ref, total } = view;
  if (typeof ref !== 'string' || !LIST_VIEW_KEYS.test(`${Object.keys(view)}`)) return undefined;
  try {
    const list = (await findEntry(run.stores, ref, run.settings.onError))?.entry;
    if (!list || list.layout.count !== total) return undefined;
    return { ref, entry: new Entry(list.kind, await list.read(0, list.byteLength), list.layout) };
  } catch (error) {
    run.reportError(error);
    return undefined;
  }
}
