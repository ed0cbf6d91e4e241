import { sizeOf } from '@x/testing/arbitraries';
import { expect } from 'vitest';

export const text = (value: string) => ({ type: 'text', text: value });
export const says = (value: string) => ({ content: [text(value)] });
export const range = (length: number) => Array.from({ length }, (_, index) => index);

/** About 50 KB of text: over every default budget. */
export const LOG = range(5000)
  .map((index) => `line ${index}`)
  .join('\n');

export const textOf = (result): string => result.content[0].text;
export const receiptOf = (result) => JSON.parse(textOf(result).split('\n', 1)[0]);
export const bodyOf = (result): string => textOf(result).replace(/^[^\n]*\n?/, '');

/** What a result counts for: all but `_meta` and media. A modern client drops `resultType`. */
export function bytesOf({ _meta, ...result }): number {
  const isMedia = ({ type, resource }) => type === 'image' || type === 'audio' || resource?.blob;
  return sizeOf({ ...result, content: result.content.filter((block) => !isMedia(block)) });
}

/** Follows `next` to the end, and checks each page against the budget. */
export async function readPages({ call }, args, maxBytes = 8000, prefix = '') {
  const pages = [];
  for (let next = { tool: `${prefix}expand_result`, arguments: args }; next; ) {
    const page = await call(next.tool, next.arguments);
    expect(page.isError, textOf(page).slice(0, 200)).toBeFalsy();
    expect(bytesOf(page)).toBeLessThanOrEqual(maxBytes);
    expect(textOf(page).split('\n').length).toBeLessThanOrEqual(2000);
    expect(receiptOf(page).ref).toBe(args.ref);
    pages.push(page);
    next = receiptOf(page).next;
  }
  return pages;
}

export async function readRaw(session, ref: string, maxBytes = 8000, prefix = '') {
  return (await readPages(session, { ref, raw: true }, maxBytes, prefix)).map(bodyOf).join('');
}
