// Outlines a value: an object by its fields, a list by its size and an item, and a long text by its two ends.
import { isList, meaningOf, unreadable } from '@x/budget-core/internal';
import { excerpt } from './excerpt';
import { findFailedItem, findFailure } from './failure';
import { readableJson, textOf } from './readable-json';

/** Less than this says nothing of a text, an object or a list's first item. */
const MIN_VALUE_CHARS = 24;
/** Of an object with more keys, this many at each end are considered. */
const KEYS_AT_EACH_END = 100;
const MAX_KEY_CHARS = 40;
/** Parsing a longer text would take far more time than storing it does. */
const MAX_PARSED_CHARS = 1024 * 1024;

/** A value, and the ways in which it can be shown. */
interface Shown {
  /** The characters that it takes if it has all the room that it can use at once. */
  needs: number;
  /** A list in which nothing failed needs room only for its size. With more, it also shows its first item. */
  isList?: boolean | undefined;
  within(room: number): string;
}

/** At most `room` characters. */
export function outlineValue(value: unknown, room: number): string {
  return show({ '': value }, '', room)?.within(room) ?? 'null';
}

/** The same for a text that is the JSON of an object or a list. */
export function outlineJson(text: string, room: number): string | undefined {
  if (text.length > MAX_PARSED_CHARS || !/^\s*(?:\{\s*"|\[\s*[{["])/.test(text)) return undefined;
  try {
    // Digits that a double would round stay as they are, in a string.
    const exact = /\d{16}/.test(text) ? text.replace(STRING_OR_NUMBER, quoteIfLong) : text;
    return outlineValue(JSON.parse(exact), room);
  } catch {
    return undefined;
  }
}

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

function quoteIfLong(token: string): string {
  return /^-?\d{16,}$/.test(token) ? `"${token}"` : token;
}

/** `undefined` for what JSON leaves out. */
function show(holder: object, key: string | number, maxChars: number): Shown | undefined {
  try {
    const original: unknown = Reflect.get(holder, key);
    const value = meaningOf(original, key);
    if (value === undefined || typeof value === 'symbol') return undefined;
    const whole = readableJson(original, maxChars);
    const cut = showCut(value);
    if (whole === undefined) return cut;
    const within = (room: number): string => (whole.length <= room ? whole : cut.within(room));
    return { needs: Math.min(cut.needs, whole.length), isList: cut.isList, within };
  } catch (error) {
    return showCut(unreadable(error));
  }
}

function showCut(value: unknown): Shown {
  const text = Buffer.isBuffer(value) ? textOf(value) : value;
  if (typeof text === 'string') {
    const failureAt = findFailure(text);
    return { needs: Infinity, within: (room) => quote(text, room, failureAt) };
  }
  if (Buffer.isBuffer(value)) return fixed(`<${value.length} bytes>`);
  if (typeof value !== 'object' || value === null) return fixed(JSON.stringify(value));
  if (!isList(value)) return { needs: Infinity, within: (room) => showFields(value, room) };
  return showList(value);
}

/** Its size and one item: the first that reports a failure, or else the first of all. */
function showList(items: ArrayLike<unknown>): Shown {
  const size = counted(items.length, 'item');
  const failed = Array.isArray(items) ? findFailedItem(items) : -1;
  const opening = `[${size}, ${failed > 0 ? `at index ${failed}` : 'first'}: `;
  const within = (room: number): string => {
    const left = room - opening.length - ']'.length;
    const item = left < MIN_VALUE_CHARS ? undefined : show(items, Math.max(0, failed), left);
    return item ? `${opening}${item.within(left)}]` : `[${size}]`;
  };
  return failed < 0
    ? { needs: size.length + 2, isList: true, within }
    : { needs: Infinity, within };
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

function fixed(text: string): Shown {
  return { needs: text.length, within: () => text };
}

function quote(text: string, room: number, notableAt = -1): string {
  for (let chars = room - 2; ; ) {
    const quoted = JSON.stringify(excerpt(text, chars, notableAt, '…'));
    if (quoted.length <= room || chars <= 1) return quoted;
    // Escapes have made it longer.
    chars = Math.floor((chars * (room - 2)) / quoted.length);
  }
}

interface Field {
  label: string;
  shown: Shown;
  /** Empty unless the field has been given room. */
  text: string;
}

/** Short values are shown whole, and the long ones share what is left. */
function showFields(object: object, room: number): string {
  const keys = Object.keys(object);
  const unseen = Math.max(0, keys.length - 2 * KEYS_AT_EACH_END);
  const fields: Field[] = [];
  for (const key of keys.toSpliced(KEYS_AT_EACH_END, unseen)) {
    const shown = show(object, key, room);
    const isName = key.length <= MAX_KEY_CHARS && /^[\w$-]+$/.test(key);
    if (shown)
      fields.push({ label: `${isName ? key : quote(key, MAX_KEY_CHARS)}: `, shown, text: '' });
  }

  const isWhole = unseen === 0 && fields.reduce((sum, field) => sum + leastOf(field), 0) <= room;
  const fieldsRoom = isWhole ? room : room - `, …${keys.length} more`.length;
  const chosen = isWhole ? fields : shortestOf(fields, fieldsRoom);
  if (chosen.length === 0) return `{${counted(keys.length, 'key')}}`;
  shareRoom(chosen, fieldsRoom);
  const texts = fields.filter(({ text }) => text !== '').map(({ label, text }) => label + text);
  if (!isWhole) texts.push(`…${unseen + fields.length - chosen.length} more`);
  return `{${texts.join(', ')}}`;
}

/** The least room in which a field says something. */
function leastOf({ label, shown }: Field): number {
  return label.length + ', '.length + Math.min(shown.needs, MIN_VALUE_CHARS);
}

function shortestOf(fields: Field[], room: number): Field[] {
  let left = room;
  return fields
    .toSorted((a, b) => leastOf(a) - leastOf(b))
    .filter((field) => {
      left -= leastOf(field);
      return left >= 0;
    });
}

function shareRoom(fields: Field[], room: number): void {
  let left = fields.reduce((rest, { label }) => rest - label.length - ', '.length, room);
  const fill = (field: Field, chars: number): void => {
    left += field.text.length;
    field.text = field.shown.within(Math.floor(chars));
    left -= field.text.length;
  };
  const byNeed = fields.toSorted((a, b) => a.shown.needs - b.shown.needs || 0);
  byNeed.forEach((field, done) => {
    fill(field, Math.min(field.shown.needs, left / (fields.length - done)));
  });
  const lists = fields.filter(({ shown }) => shown.isList);
  lists.forEach((field, done) => {
    fill(field, field.text.length + left / (lists.length - done));
  });
}
