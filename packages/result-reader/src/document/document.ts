import { decodeText, Entry, type Layout, type StoredEntry } from '@x/budget-core';
import { Byte, characterStart, contentStart, rootStart, textLayout } from '@x/budget-core/internal';
import { type Frame, findGuard, isGuard, MAX_FRAME_BYTES } from '../formats/frame';
import type { WebPage } from '../formats/html';
import type { Interpretation } from '../formats/interpret';
import type { Section } from '../formats/sections';
import { isPagedAsJson, storedFormatName, storedJson } from '../formats/stored';
import { cleanText, hasOnlyReturns } from '../formats/terminal';
import { findMainText, isLongText, textIn } from './main-text';
import { mayParse, type Parse } from './parsing';

type Indexed = Pick<StoredEntry, 'layout'>;

/** A result, or a part of one, as the tools understand it. */
export interface Document<Bytes extends Indexed = StoredEntry>
  extends Omit<Interpretation, 'value'>,
    Partial<Pick<WebPage, 'mainBytes' | 'valueNote'>> {
  /** What it is made from, and what `raw` reads: stored bytes, a piece of JSON, or the text in a string. */
  source: Bytes;
  /** Its JSON value, if it has one. Otherwise it is the lines of `source`. */
  value: Bytes | undefined;
  /** What a page counts: the value's items or keys, or else lines. */
  units: Bytes;
  /** A server's warning that the data is untrusted, with its tags. Every reply repeats it. */
  guard?: Frame | undefined;
  /** The sections of its lines, if a view has already found them all. */
  sections?: readonly Section[] | undefined;
  /** Its lines were made from `source`, as a web page's text is, so `source` has things that they lack. */
  isConverted?: boolean | undefined;
}

/**
 * The lines that views, hits and pages number: `source`, unless they were made from it. Each is cleaned
 * and folded as it is shown, which never adds or removes a line.
 */
export function readableText<Bytes extends Indexed>({ source, units }: Document<Bytes>): Bytes {
  return units.layout.unit === 'lines' ? units : source;
}

/** The same bytes, divided into lines. */
export function asLines(entry: Entry): Entry {
  const { kind, bytes, layout } = entry;
  return layout.unit === 'lines' ? entry : new Entry(kind, bytes, textLayout(bytes));
}

/** An entry as it was stored: JSON, blocks or lines, with nothing parsed. */
export function plainDocument<Bytes extends Indexed>(source: Bytes): Document<Bytes> {
  const value = isPagedAsJson(source.layout) ? source : undefined;
  return { source, value, units: source, format: storedFormatName(source.layout) };
}

/** Whether {@link understand} could find more than {@link plainDocument} in an entry with this beginning. */
export function mayHoldMore(layout: Layout, head: Buffer): boolean {
  if (mayOpenGuard(head)) return true;
  if (layout.unit === 'lines') return hasOnlyReturns(head) || mayParse(head);
  return !isPagedAsJson(layout) || isString(layout.format, head);
}

/** Works out what an entry holds: its value, the lines to show, and any guard around it. */
export function understand(entry: Entry, parse: Parse): Document<Entry> {
  const { bytes, layout } = entry;
  if (layout.unit === 'lines') return understandText(entry, parse);
  if (isString(layout.format, bytes)) {
    if (isLongText(bytes)) return understand(textIn(entry), parse);
    const text = textIn(entry).bytes;
    const lines = asLines(new Entry(entry.kind, hasOnlyReturns(text) ? cleanText(text) : text));
    return { source: lines, value: entry, units: lines };
  }
  const value = isPagedAsJson(layout) ? entry : (storedJson(entry) as Entry);
  const guard = guardAround(bytes) ?? guardInside(value, parse);
  return { ...plainDocument(entry), value, units: value, guard };
}

function understandText(entry: Entry, parse: Parse): Document<Entry> {
  const { kind, bytes } = entry;
  if (hasOnlyReturns(bytes)) return understand(new Entry(kind, cleanText(bytes)), parse);
  const { value: found, text, ...facts } = parse(bytes);
  const json = found && Buffer.from(found.bytes.buffer, found.bytes.byteOffset, found.bytes.length);
  const value = json && new Entry(kind, json, found.layout);
  if (text) {
    const units = new Entry(kind, text, textLayout(text));
    return { ...facts, source: entry, value, units, isConverted: true, guard: guardAround(bytes) };
  }
  if (!value) return { ...plainDocument(entry), ...facts, guard: guardAround(bytes) };

  // A guard's tags can be read as the root element of XML, and are then not in its frame.
  const mayBeRoot = facts.format === 'xml' && !facts.frame?.after.startsWith('```');
  const inFrame = facts.frame && isGuard(facts.frame) ? facts.frame : undefined;
  const guard = inFrame ?? (mayBeRoot ? guardAround(bytes) : undefined);
  return { ...facts, source: entry, value, units: value, guard };
}

function guardAround(bytes: Buffer): Frame | undefined {
  if (!mayOpenGuard(bytes)) return undefined;
  const head = bytes.subarray(contentStart(bytes), characterStart(bytes, MAX_FRAME_BYTES));
  const tailStart = characterStart(bytes, Math.max(0, bytes.length - MAX_FRAME_BYTES));
  return findGuard(decodeText(head), decodeText(bytes, tailStart));
}

/** A guard in the string that makes up most of a value applies to all of that value. */
function guardInside(value: Entry, parse: Parse): Frame | undefined {
  const { bytes } = value;
  const hasTags =
    mayOpenGuard(bytes) &&
    /<\\?\//.test(bytes.toString('latin1', Math.max(0, bytes.length - MAX_FRAME_BYTES)));
  const main = hasTags ? findMainText(storedJson(value) as Entry) : undefined;
  return main && understand(main.part, parse).guard;
}

/** A guard's tag ends its line, or stands right before the data. In a string, that may be escaped. */
function mayOpenGuard(bytes: Buffer): boolean {
  const top = bytes.subarray(0, MAX_FRAME_BYTES);
  return top.includes('<') && /<[A-Za-z][^<>\n]*>(?:[\r\n[{]|\\[rn])/.test(top.toString('latin1'));
}

function isString(format: string, bytes: Buffer): boolean {
  return format === 'json' && bytes[rootStart(bytes)] === Byte.Quote;
}
