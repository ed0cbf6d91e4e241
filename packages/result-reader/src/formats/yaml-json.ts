// Writes YAML as JSON straight from the parser's events, so that digits and key order stay.
import { clipText } from '@x/budget-core';
import { Byte, readString, skipChildren, skipValue } from '@x/budget-core/internal';
import type { Event, MappingEvent, ScalarEvent, SequenceEvent } from 'js-yaml';
import { loadYamlParser } from '../on-demand.cjs';
import { extendPath } from '../path';
import { bytePositions } from '../positions';
import { notes } from '../wording';
import type { SourceItems } from './format';
import { JsonWriter } from './json-writer';
import { findTwins, jsonNumber } from './numbers';

/** Counts that tell data from prose that happens to parse. */
export interface Census {
  keys: number;
  /** Keys that read like a phrase. Those of data, such as `Body Mass (g)`, come again in each record. */
  wordyKeys: Set<string>;
  /** How many list items read like a phrase. */
  sentenceItems: number;
  /** The characters in unquoted values that run over several lines. */
  foldedChars: number;
  /** Each document is a mapping, or a list of them. */
  isMappings: boolean;
  /** The root is a list of single `word: words` pairs. */
  isBulletList: boolean;
}

/** Aliases may make a value this many times as long as its source, or this long. */
const MAX_EXPANSION = 20;
const FREE_EXPANSION_BYTES = 1024 * 1024;
const MAX_NAME_BYTES = 60;

const WORDS = new Map(
  Object.entries({
    null: ['', '~', 'null', 'Null', 'NULL'],
    true: ['true', 'True', 'TRUE'],
    false: ['false', 'False', 'FALSE'],
  }).flatMap(([word, spellings]) => spellings.map((spelling) => [spelling, word] as const)),
);

/** The YAML is valid, but JSON cannot hold it. The message says why. */
export class NotJson extends Error {}

export interface Converted {
  json: Buffer;
  items: SourceItems;
  census: Census;
  note?: string | undefined;
}

export function yamlAsJson(text: string, events: Event[]): Converted {
  const converter = new Converter(text, events, new Map());
  const converted = converter.run();
  // Only the last value settles whether a key has numbers such as 1.1 and 1.10, so that takes a second run.
  const kept = new Map<string, string>();
  for (const [key, numbers] of converter.fractions) {
    const twins = findTwins(() => numbers);
    if (twins) kept.set(key, notes.twins(key, twins));
  }
  if (kept.size === 0) return converted;
  return { ...new Converter(text, events, kept).run(), note: notes.keptAsText([...kept.values()]) };
}

/** The parser limits the depth, so this may recurse. */
class Converter {
  /** The numbers with a point, by the key that they stand under. */
  readonly fractions = new Map<string, string[]>();
  /** The keys whose numbers are written as text. */
  readonly #textKeys: ReadonlyMap<string, unknown>;
  readonly #yaml = loadYamlParser();
  readonly #text: string;
  readonly #events: Event[];
  readonly #writer: JsonWriter;
  readonly #anchors = new Map<string, Buffer>();
  readonly #items: Array<{ start: number; path: string; name?: string }> = [];
  readonly #census: Census = {
    keys: 0,
    wordyKeys: new Set(),
    sentenceItems: 0,
    foldedChars: 0,
    isMappings: true,
    isBulletList: false,
  };
  #copyRoom: number;
  #next = 0;
  #key = '';

  constructor(text: string, events: Event[], textKeys: ReadonlyMap<string, unknown>) {
    this.#textKeys = textKeys;
    this.#text = text;
    this.#events = events;
    this.#writer = new JsonWriter(text.length * 1.1);
    this.#copyRoom = Math.max(FREE_EXPANSION_BYTES, text.length * MAX_EXPANSION);
  }

  run(): Converted {
    const { DOCUMENT, SCALAR, POP } = this.#yaml.EVENT_ID;
    const events = this.#events;
    const roots: number[] = [];
    for (let at = 0; at < events.length; at++) {
      if (events[at]?.type !== DOCUMENT) continue;
      const root = events[at + 1] as Event;
      const isEmpty =
        root.type === POP || (root.type === SCALAR && root.valueEnd <= root.valueStart);
      if (!isEmpty) roots.push(at + 1);
    }
    const isOne = roots.length === 1;
    if (!isOne) this.#writer.byte(Byte.OpenBracket);
    for (const [index, root] of roots.entries()) {
      if (index > 0) this.#writer.byte(Byte.Comma);
      this.#next = root;
      this.#judgeRoot();
      if (!isOne) this.#startItem(extendPath('.', index));
      this.#node(isOne ? '.' : undefined, 0);
    }
    if (!isOne) this.#writer.byte(Byte.CloseBracket);

    const byteAt = bytePositions(this.#text);
    const starts = this.#items.map(({ start }) => byteAt(start));
    const labels = this.#items.map(({ path, name }) => (name ? `${path} ${name}` : path));
    return { json: this.#writer.finish(), items: { starts, labels }, census: this.#census };
  }

  /** `path` is given for the root and the values of its keys, whose children a search names. */
  #node(path: string | undefined, depth: number): void {
    const { SCALAR, MAPPING, SEQUENCE, ALIAS } = this.#yaml.EVENT_ID;
    const event = this.#events[this.#next++] as Event;
    const start = this.#writer.length;
    const { anchorStart, anchorEnd, tagStart = -1, tagEnd } = event as ScalarEvent;
    const tag = tagStart < 0 ? '' : this.#text.slice(tagStart, tagEnd);
    // A tag that JSON has no type for becomes a key: `!Ref a` is `{"!Ref":"a"}`.
    const isWrapped = tag !== '' && !/^!!(?:str|int|float|bool|null|map|seq)$/.test(tag);
    if (isWrapped) this.#writer.text(`{${JSON.stringify(tag)}:`);
    if (event.type === SCALAR) this.#scalar(event, tag);
    else if (event.type === MAPPING) this.#mapping(isWrapped ? undefined : path, depth);
    else if (event.type === SEQUENCE) this.#sequence(isWrapped ? undefined : path, depth);
    else if (event.type === ALIAS) {
      const value = this.#anchors.get(this.#text.slice(event.anchorStart, event.anchorEnd));
      if (!value) throw new NotJson(notes.yamlAliases);
      this.#writer.copy(this.#charge(value));
      return;
    }
    if (isWrapped) this.#writer.byte(Byte.CloseBrace);
    if (anchorStart < 0) return;
    const value = this.#charge(this.#writer.buffer.subarray(start, this.#writer.length));
    this.#anchors.set(this.#text.slice(anchorStart, anchorEnd), Buffer.from(value));
  }

  /** Counts a copy against the limit on what aliases may add. */
  #charge(value: Buffer): Buffer {
    this.#copyRoom -= value.length;
    if (this.#copyRoom < 0) throw new NotJson(notes.yamlAliases);
    return value;
  }

  #scalar(event: ScalarEvent, tag: string): void {
    const value = this.#yaml.getScalarValue(this.#text, event);
    const isPlain = event.style === this.#yaml.SCALAR_STYLE.PLAIN;
    if (isPlain && event.valueEnd - event.valueStart > value.length)
      this.#census.foldedChars += value.length;
    const isTyped = tag === '' ? isPlain : /^!!(?:int|float|bool|null)$/.test(tag);
    const literal = isTyped && ((value.length <= 5 && WORDS.get(value)) || this.#number(value));
    if (literal) this.#writer.ascii(literal);
    else this.#writer.string(value);
  }

  #number(value: string): string | undefined {
    const mayBeOne = /^[-+.\d][-+.\deE]*$/.test(value) && !this.#textKeys.has(this.#key);
    const number = mayBeOne ? jsonNumber(value, '.') : undefined;
    if (!number?.includes('.')) return number;
    const others = this.fractions.get(this.#key) ?? [];
    if (others.push(number) === 1) this.fractions.set(this.#key, others);
    return number;
  }

  #sequence(path: string | undefined, depth: number): void {
    const { POP, SCALAR } = this.#yaml.EVENT_ID;
    this.#writer.byte(Byte.OpenBracket);
    for (let index = 0; this.#events[this.#next]?.type !== POP; index++) {
      const item = this.#events[this.#next] as Event;
      if (index > 0) this.#writer.byte(Byte.Comma);
      if (item.type !== SCALAR && path) this.#startItem(extendPath(path, index));
      if (item.type === SCALAR && this.#isPhrase(item)) this.#census.sentenceItems++;
      this.#node(undefined, depth + 1);
    }
    this.#next++;
    this.#writer.byte(Byte.CloseBracket);
  }

  #mapping(path: string | undefined, depth: number): void {
    const { POP, SCALAR } = this.#yaml.EVENT_ID;
    const writer = this.#writer;
    const keys = new Set<string>();
    let merged: Buffer | undefined;
    writer.byte(Byte.OpenBrace);
    while (this.#events[this.#next]?.type !== POP) {
      const event = this.#events[this.#next] as Event;
      if (event.type !== SCALAR || event.tagStart >= 0) throw new NotJson(notes.yamlComplexKey);
      const key = this.#yaml.getScalarValue(this.#text, event);
      const inner = path && extendPath(path, key);
      const value = this.#events[this.#next + 1] as Event;
      if (inner && (depth === 0 || value.type !== SCALAR)) this.#startItem(inner);
      else if (key === 'name' && value.type === SCALAR) this.#nameItem(value);
      this.#next++;
      this.#key = key;
      if (key === '<<' && event.style === this.#yaml.SCALAR_STYLE.PLAIN) {
        if (merged) throw new NotJson(notes.yamlRepeatsKey);
        const start = writer.length;
        this.#node(undefined, depth + 1);
        merged = writer.cut(start);
        continue;
      }
      if (keys.has(key)) throw new NotJson(notes.yamlRepeatsKey);
      if (keys.size > 0) writer.byte(Byte.Comma);
      keys.add(key);
      if (this.#isPhrase(event)) this.#census.wordyKeys.add(key);
      writer.string(key);
      writer.byte(Byte.Colon);
      this.#node(depth === 0 ? inner : undefined, depth + 1);
    }
    this.#next++;
    this.#census.keys += keys.size;
    if (merged) this.#merge(merged, 0, keys);
    writer.byte(Byte.CloseBrace);
  }

  /** Adds the members of a mapping, or of a list of them, whose keys are not there yet. */
  #merge(json: Buffer, from: number, keys: Set<string>): number {
    if (json[from] === Byte.OpenBracket) {
      return skipChildren(json, from, (start) => this.#merge(json, start, keys));
    }
    if (json[from] !== Byte.OpenBrace) throw new NotJson(notes.yamlAliases);
    return skipChildren(json, from, (keyStart, valueStart) => {
      const key = readString(json, keyStart);
      const end = skipValue(json, valueStart);
      if (keys.has(key)) return end;
      if (keys.size > 0) this.#writer.byte(Byte.Comma);
      keys.add(key);
      this.#writer.copy(json, keyStart, end);
      return end;
    });
  }

  /** Looks at the root that comes next, and at its first items if it is a list. */
  #judgeRoot(): void {
    const { MAPPING, SEQUENCE, SCALAR, POP } = this.#yaml.EVENT_ID;
    const typeAt = (offset: number): number | undefined => this.#events[this.#next + offset]?.type;
    if (typeAt(0) === MAPPING) return;
    this.#census.isMappings &&= typeAt(0) === SEQUENCE && typeAt(1) === MAPPING;
    let [depth, items, pairs] = [0, 0, 0];
    for (let offset = 1; typeAt(0) === SEQUENCE && depth >= 0; offset++) {
      const type = typeAt(offset);
      if (depth === 0 && type === SCALAR) this.#census.isMappings = false;
      if (depth === 0 && type === MAPPING) {
        items++;
        if (typeAt(offset + 2) === SCALAR && typeAt(offset + 3) === POP) pairs++;
      }
      depth += type === POP ? -1 : Number(type === MAPPING || type === SEQUENCE);
    }
    this.#census.isBulletList ||= pairs * 2 > items;
  }

  #isPhrase({ valueStart, valueEnd, style }: ScalarEvent): boolean {
    if (valueEnd - valueStart < 12 || style !== this.#yaml.SCALAR_STYLE.PLAIN) return false;
    return /^\S+ \S+ \S|^[*`[]| [["`]/.test(this.#text.slice(valueStart, valueEnd));
  }

  #startItem(path: string): void {
    const event = this.#events[this.#next] as MappingEvent | SequenceEvent | ScalarEvent;
    const at =
      'start' in event ? event.start : (event.valueStart ?? (event as ScalarEvent).anchorStart);
    const start = Math.max(this.#text.lastIndexOf('\n', at) + 1, this.#items.at(-1)?.start ?? 0);
    this.#items.push({ start, path });
  }

  #nameItem(value: ScalarEvent): void {
    const item = this.#items.at(-1);
    if (!item?.path.endsWith(']') || item.name !== undefined) return;
    item.name = clipText(this.#yaml.getScalarValue(this.#text, value), MAX_NAME_BYTES).replace(
      /\s/g,
      ' ',
    );
  }
}
