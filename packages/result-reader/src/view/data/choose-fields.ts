// Chooses the fields of one object, or of one kind of row, and how much to say of each.
import { utf8Bytes } from '@x/budget-core';
import { labels } from '../../wording';
import { type Listing, MORE_BYTES, Priority } from '../listing';
import { describe, writeKey, writePath } from './describe';
import type { Node } from './tree';

export interface FieldsRequest {
  json: Buffer;
  maxBytes: number;
  /** The most that one value, or one field's list of values, may take. */
  maxValueBytes: number;
  priority: Priority;
  /** The names of a tuple's columns. */
  names?: readonly string[] | undefined;
  /** The path of a string that the view goes on to show, so that its size is enough here. */
  shownApart?: string | undefined;
}

interface Candidate {
  field: Node;
  text: string;
  bytes: number;
  isEssential: boolean;
}

/** One value keeps the room for an id, an address or a title. A field of rows can shrink to its type. */
const MIN_VALUE_BYTES = { single: 80, counted: 16 };
/** A signal, such as an error or a total, is shown whatever else is left out. */
const SIGNAL_BYTES = 300;
const MAX_SIGNALS = 8;

/** One line, such as `.meta: {page:1, rows:array(20), …3 more}`. */
export function chooseFields(node: Node, fields: readonly Node[], request: FieldsRequest): Listing {
  const isTuple = typeof fields[0]?.key === 'number';
  const opening = `${writePath(node.path)}: ${isTuple ? '[' : '{'}`;
  const room = request.maxBytes - utf8Bytes(opening);
  const signals = fields.filter((field) => field.isSignal).slice(0, MAX_SIGNALS);
  const candidateOf = (field: Node, valueBytes: number): Candidate => {
    const isEssential = field.isToken || field.rowsShare > 0 || signals.includes(field);
    const signalBytes = field.isToken ? Infinity : Math.max(valueBytes, SIGNAL_BYTES);
    // Half a link is of no use.
    const isLink = !field.isRepeated && field.shape.links > 0;
    const text = writeField(field, request, isEssential || isLink ? signalBytes : valueBytes);
    return { field, text, bytes: utf8Bytes(text) + ', '.length, isEssential };
  };

  // No one field takes the room: the longest are shortened until all fit, and only then are some left out.
  const least = MIN_VALUE_BYTES[node.isRepeated ? 'counted' : 'single'];
  let valueBytes = Math.max(least, Math.min(room, request.maxValueBytes));
  let candidates = fields.map((field) => candidateOf(field, valueBytes));
  while (valueBytes > least && totalBytes(candidates) > room) {
    valueBytes = Math.max(least, Math.floor(valueBytes * 0.7));
    candidates = candidates.map((one) =>
      one.bytes > valueBytes ? candidateOf(one.field, valueBytes) : one,
    );
  }
  const chosen = totalBytes(candidates) > room ? choose(candidates, room - MORE_BYTES) : candidates;
  const items = chosen.map(({ text, isEssential }) => ({
    text,
    priority: isEssential ? Priority.Essential : request.priority,
  }));
  const closing = isTuple ? ']' : '}';
  return { opening, items, separator: ', ', closing, total: fields.length };
}

function writeField(field: Node, request: FieldsRequest, valueBytes: number): string {
  const { shape, key = '', parent } = field;
  const name = typeof key === 'number' ? request.names?.[key] : undefined;
  const value =
    field.path === request.shownApart
      ? labels.longString(shape.longestString)
      : describe(field, request.json, valueBytes);
  const holders = typeof key === 'number' ? parent?.shape.arrays : parent?.shape.objects;
  const presence = holders && shape.count < holders ? labels.presence(shape.count, holders) : '';
  return `${writeKey(key)}${name ? ` (${writeKey(name)})` : ''}:${value}${presence}`;
}

function totalBytes(candidates: readonly Candidate[]): number {
  return candidates.reduce((sum, { bytes }) => sum + bytes, 0);
}

/** Of one object the shortest values, so that most are shown, and of rows the first columns. Nulls and links come last. */
function choose(candidates: Candidate[], room: number): Candidate[] {
  const isFiller = ({ field: { shape } }: Candidate): number =>
    Number(shape.nulls + shape.links + shape.empty === shape.count);
  const ranked = candidates.toSorted(
    (a, b) =>
      Number(b.isEssential) - Number(a.isEssential) ||
      isFiller(a) - isFiller(b) ||
      (a.field.isRepeated ? 0 : a.bytes - b.bytes),
  );
  let left = room;
  const chosen = new Set(
    ranked.filter(({ field, bytes, isEssential }) => {
      // A page token makes the view longer, and takes no room from the rest.
      if (!field.isToken) left -= bytes;
      return isEssential || left >= 0;
    }),
  );
  return candidates.filter((candidate) => chosen.has(candidate));
}
