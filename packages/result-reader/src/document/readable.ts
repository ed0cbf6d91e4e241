import { Entry, type Layout, type StoredEntry } from '@x/budget-core';

/** Bytes that can be read by ranges, and may not have been indexed yet. */
export interface Readable extends Pick<StoredEntry, 'kind' | 'byteLength' | 'read'> {
  readonly layout?: Layout | undefined;
}

/** A range of something else. A slice of a JSON array or object gets its brackets back. */
export interface Cut {
  start: number;
  end: number;
  brackets?: '[]' | '{}' | undefined;
  layout?: Layout | undefined;
}

export function isReadable(value: unknown): value is Readable {
  return typeof (value as Readable | undefined)?.read === 'function';
}

/** Asking an `Entry` for its layout would work it out, on this thread. */
export function layoutIfKnown(source: Readable): Layout | undefined {
  return 'knownLayout' in source ? (source as Entry).knownLayout : source.layout;
}

/** All of it, in memory. */
export async function load(source: Readable): Promise<Entry> {
  return new Entry(source.kind, await source.read(0, source.byteLength), layoutIfKnown(source));
}

/** A part that copies nothing until it is read. */
export function cutFrom(whole: Readable, cut: Cut): Readable {
  const byteLength = cut.end - cut.start + (cut.brackets?.length ?? 0);
  const read = async (from: number, wantedEnd: number): Promise<Buffer> => {
    const to = Math.min(wantedEnd, byteLength);
    if (!cut.brackets) return whole.read(cut.start + from, cut.start + to);
    const start = cut.start + Math.max(0, from - 1);
    const inner = await whole.read(start, Math.min(cut.end, cut.start + Math.max(0, to - 1)));
    const opening = cut.brackets.slice(0, from === 0 && to > 0 ? 1 : 0);
    const closing = from < to && to === byteLength ? cut.brackets.slice(1) : '';
    return opening || closing
      ? Buffer.concat([Buffer.from(opening), inner, Buffer.from(closing)])
      : inner;
  };
  return { kind: whole.kind, byteLength, layout: cut.layout, read };
}
