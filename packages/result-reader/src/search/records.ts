// The record of a JSON text that a hit belongs to, and the values by which a reader knows it.
import { type ByteRange, decodeText } from '@x/budget-core';
import { Byte, INVALID, isOpener, skipValue } from '@x/budget-core/internal';
import { Members } from '../document/members';
import { UNSPACED } from './literal';

export interface JsonRecord extends ByteRange {
  /** How many steps lead to it. */
  depth: number;
}

/** In a larger item of a list, the records are looked for further in. It is measured only this far. */
const MAX_ITEM_BYTES = 64 * 1024;
/** Outside any list, an object of up to this size is a record, as in a map of them. */
const MAX_ENTRY_BYTES = 2048;
const MAX_DEPTH = 10;
const MAX_NAMING_MEMBERS = 200;
const MAX_ID_BYTES = 42;
const MAX_NAME_BYTES = 120;

const IS_PHRASE = new RegExp(String.raw`\p{L}{2} \S|[${UNSPACED}]`, 'u');
const IS_WORD = /^"[\p{L}_./@-]{3}[\p{L}_./@\d-]*"$/u;

/** Finds records, and measures each container once while the members come in order. */
export class Records {
  readonly #json: Buffer;
  readonly #measured: JsonRecord[] = [];

  constructor(json: Buffer) {
    this.#json = json;
  }

  /** The outermost item of a list around a member, or failing that the outermost small object. */
  around({ ancestors }: Members): JsonRecord | undefined {
    const json = this.#json;
    let group: JsonRecord | undefined;
    for (let depth = 1; depth < Math.min(ancestors.length, MAX_DEPTH); depth++) {
      const start = ancestors[depth] as number;
      const isItem = json[ancestors[depth - 1] as number] === Byte.OpenBracket;
      if (!isItem && (group || json[start] !== Byte.OpenBrace)) continue;
      const record = this.#measure(start, depth);
      if (record.end - start < (isItem ? MAX_ITEM_BYTES : MAX_ENTRY_BYTES)) return record;
      if (isItem) group = record;
    }
    return group;
  }

  /** Its first short value and its first readable one, of those that its neighbours do not share. */
  nameOf({ start, end }: JsonRecord): string[] {
    const json = this.#json;
    const own = json.subarray(start, end);
    const neighbours = [
      json.subarray(end, end + own.length),
      json.subarray(Math.max(0, start - own.length), start),
    ];
    const values: Array<{ text: string; depth: number }> = [];
    const members = new Members(own);
    for (let seen = 0; seen < MAX_NAMING_MEMBERS && members.next(); seen++) {
      const { keyStart, valueStart, valueEnd, ancestors } = members;
      if (isOpener(own[valueStart]) || valueEnd - valueStart > MAX_NAME_BYTES) continue;
      const text = decodeText(own, valueStart, valueEnd).toWellFormed();
      const member = own.subarray(keyStart < 0 ? valueStart : keyStart, valueEnd + 1);
      const isShared = neighbours.some((other) => other.includes(member));
      if (!isShared && /^"[^"]|^[-\d]/.test(text)) values.push({ text, depth: ancestors.length });
    }
    const texts = values.sort((a, b) => a.depth - b.depth).map(({ text }) => text);
    const id = texts.find((text) => text.length <= MAX_ID_BYTES);
    const name =
      texts.find((text) => IS_PHRASE.test(text)) ?? texts.find((text) => IS_WORD.test(text));
    return [...new Set([id, name])].filter((text) => text !== undefined);
  }

  #measure(start: number, depth: number): JsonRecord {
    const known = this.#measured[depth];
    if (known?.start === start) return known;
    const length = skipValue(this.#json.subarray(start, start + MAX_ITEM_BYTES), 0);
    const record = { start, end: start + (length === INVALID ? MAX_ITEM_BYTES : length), depth };
    this.#measured[depth] = record;
    return record;
  }
}
