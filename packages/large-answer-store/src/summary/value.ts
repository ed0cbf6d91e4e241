// Outlines a value: an object by its fields, a list by its size, and a long text by its two ends.
import { isList, meaningOf, unreadable } from '@x/budget-core/internal';
import { excerpt } from './excerpt';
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
  /** A list needs room only for its size. With more, it also shows its first item. */
  isList?: boolean;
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
    return { ...cut, needs: Math.min(cut.needs, whole.length), within };
  } catch (error) {
    return showCut(unreadable(error));
  }
}

function showCut(value: unknown): Shown {
  const text = Buffer.isBuffer(value) ? textOf(value) : value;
  if (typeof text === 'string') return { needs: Infinity, within: (room) => quote(text, room) };
  if (Buffer.isBuffer(value)) return fixed(`<${value.length} bytes>`);
  if (typeof value !== 'object' || value === null) return fixed(JSON.stringify(value));
  if (!isList(value)) return { needs: Infinity, within: (room) => showFields(value, room) };

  const size = counted(value.length, 'item');
  const within = (room: number): string => {
    const left = room - `[${size}, first: ]`.length;
    const first = left < MIN_VALUE_CHARS ? undefined : show(value, 0, left)?.within(left);
    return first === undefined ? `[${size}]` : `[${size}, first: ${first}]`;
  };
  return { needs: size.length + 2, isList: true, within };
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

function fixed(text: string): Shown {
  return { needs: text.length, within: () => text };
}

function quote(text: string, room: number): string {
  for (let chars = room - 2; ; ) {
    const quoted = JSON.stringify(excerpt(text, chars, '…'));
    if (quoted.length <= room || chars <= 1) return quoted;
    // Escapes have made it longer.
    chars = Math.floor((chars * (room - 2)) / quoted.length);
  }
}

interface Field extends Shown {
  label: string;
  /** What it is shown as, once that is settled. */
  text?: string;
}

/** Short values are shown whole, and the long ones share what is left. */
function showFields(object: object, room: number): string {
  const keys = Object.keys(object);
  const unseen = Math.max(0, keys.length - 2 * KEYS_AT_EACH_END);
  const fields = keys.toSpliced(KEYS_AT_EACH_END, unseen).flatMap((key): Field[] => {
    const shown = show(object, key, room);
    const isName = key.length <= MAX_KEY_CHARS && /^[\w$-]+$/.test(key);
    return shown ? [{ ...shown, label: `${isName ? key : quote(key, MAX_KEY_CHARS)}: ` }] : [];
  });

  const { chosen, left } = chooseFields(fields, room, keys.length, unseen);
  if (chosen.length === 0) return `{${counted(keys.length, 'key')}}`;
  shareRoom(chosen, left);
  const texts = fields.flatMap(({ label, text }) => (text === undefined ? [] : label + text));
  const more = unseen + fields.length - chosen.length;
  return `{${[...texts, ...(more > 0 ? [`…${more} more`] : [])].join(', ')}}`;
}

/** The fields that there is room to show at all, the shortest first, and the room for their values. */
function chooseFields(
  fields: Field[],
  room: number,
  keyCount: number,
  unseen: number,
): { chosen: Field[]; left: number } {
  const labelOf = (field: Field): number => field.label.length + ', '.length;
  const leastOf = (field: Field): number => labelOf(field) + Math.min(field.needs, MIN_VALUE_CHARS);
  const isWhole = unseen === 0 && fields.reduce((sum, field) => sum + leastOf(field), 0) <= room;
  let left = isWhole ? room : room - `, …${keyCount} more`.length;
  let spare = left;
  const chosen: Field[] = [];
  for (const field of fields.toSorted((a, b) => leastOf(a) - leastOf(b))) {
    spare -= leastOf(field);
    if (spare < 0) break;
    left -= labelOf(field);
    chosen.push(field);
  }
  return { chosen, left };
}

function shareRoom(fields: Field[], room: number): void {
  let left = room;
  for (const [done, field] of fields.sort((a, b) => a.needs - b.needs || 0).entries()) {
    field.text = field.within(Math.min(field.needs, Math.floor(left / (fields.length - done))));
    left -= field.text.length;
  }
  const lists = fields.filter((field) => field.isList);
  for (const [done, field] of lists.entries()) {
    const had = field.text?.length ?? 0;
    field.text = field.within(had + Math.floor(left / (lists.length - done)));
    left -= field.text.length - had;
  }
}
