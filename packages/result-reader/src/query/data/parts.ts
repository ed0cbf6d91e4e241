// What jq would make of a part of the input, worked out from its index and without jq.
import { Entry, readFromBytes } from '@x/budget-core';
import { Byte, rootStart, skipChildren, skipValue } from '@x/budget-core/internal';
import { ByteSink } from '../../byte-sink';
import { eachKey, locate } from '../../document/select';
import type { Step } from '../../path';
import type { Filter } from '../program/filter';
import { membersOf, type ObjectMembers } from './object-members';
import { isNullAt, keyTest, MISSING, stringAt } from './values';

const BEFORE_KEY = Buffer.from('{"key":');
const BEFORE_VALUE = Buffer.from(',"value":');

/** One JSON value of the input. It remembers whatever took a pass over its bytes to find. */
export class Part {
  readonly json: Buffer;
  readonly start: number;
  /** Whether its bytes are exactly what jq would print for it. */
  isPrinted = false;
  readonly #entry: Entry;
  readonly #children = new Map<string, Part | undefined>();
  #members: ObjectMembers | undefined;
  #starts: Int32Array | undefined;

  constructor(entry: Entry) {
    this.#entry = entry;
    this.json = entry.bytes;
    this.start = rootStart(entry.bytes);
  }

  static of(json: Buffer): Part {
    return new Part(new Entry('query', json));
  }

  /** The value that begins at `at`. */
  static at(json: Buffer, at: number, end?: number): Part {
    if (at === MISSING) return Part.of(Buffer.from('null'));
    return Part.of(json.subarray(at, end ?? skipValue(json, at)));
  }

  get isArray(): boolean {
    return this.json[this.start] === Byte.OpenBracket;
  }

  get isObject(): boolean {
    return this.json[this.start] === Byte.OpenBrace;
  }

  /** The `length` of an array or an object. */
  get length(): number {
    if (this.isObject) return this.starts.length;
    return this.#starts?.length ?? this.#entry.layout.count;
  }

  /** Where each value that `.[]` gives begins. */
  get starts(): Int32Array {
    this.#starts ??= this.isObject ? this.#objectMembers().starts : this.#itemStarts();
    return this.#starts;
  }

  /** The filter's one output, if it is a step that cannot fail, `keys` or `to_entries`. */
  follow({ kind, name, step }: Filter): Part | undefined {
    if (kind !== 'step' && kind !== 'call') return undefined;
    const id = step === undefined ? name : JSON.stringify(step);
    if (!this.#children.has(id)) {
      this.#children.set(id, step === undefined ? this.#derive(name) : this.#enter(step));
    }
    return this.#children.get(id);
  }

  #enter(step: Step): Part | undefined {
    const { json } = this;
    if (isNullAt(json, this.start)) return this;
    if (typeof step === 'string') return this.isObject ? this.#member(step) : undefined;
    if (!this.isArray) return undefined;

    const { layout } = this.#entry;
    const isOutside = typeof step === 'number' && (step >= layout.count || step < -layout.count);
    if (isOutside) return Part.at(json, MISSING);
    const cut = readFromBytes(json, locate(layout, step, '.'));
    if (!cut?.brackets) return cut && Part.at(json, cut.start, cut.end);
    const slice = [Buffer.from('['), json.subarray(cut.start, cut.end), Buffer.from(']')];
    return new Part(new Entry('query', Buffer.concat(slice), cut.layout));
  }

  #member(key: string): Part {
    const isKey = keyTest(this.json, key);
    let found = { start: MISSING, end: 0 };
    eachKey(this.#entry, (keyStart, start, end) => {
      if (isKey(keyStart)) found = { start, end };
    });
    return Part.at(this.json, found.start, found.end);
  }

  #derive(name: string): Part | undefined {
    if (!this.isArray && !this.isObject) return undefined;
    if (name === 'to_entries/0') return this.#entries();
    if (name !== 'keys/0' && name !== 'keys_unsorted/0') return undefined;
    const keyAt = this.#keyWriter();
    const order = name === 'keys/0' && this.isObject ? this.#sortedKeys() : undefined;
    const keys = arrayOf(this.length, (index, sink) => keyAt(order?.[index] ?? index, sink));
    return Object.assign(keys, { isPrinted: true });
  }

  #entries(): Part {
    const { json, starts } = this;
    const keyAt = this.#keyWriter();
    return arrayOf(starts.length, (index, sink) => {
      const start = starts[index] as number;
      sink.copy(BEFORE_KEY);
      keyAt(index, sink);
      sink.copy(BEFORE_VALUE);
      sink.copy(json, start, skipValue(json, start));
      sink.byte(Byte.CloseBrace);
    });
  }

  /** The keys of an array are its indexes. */
  #keyWriter(): Write {
    if (this.isArray) return (index, sink) => sink.text(`${index}`);
    const { sink: keys, offsets } = this.#objectMembers().keys;
    return (index, sink) =>
      sink.copy(keys.buffer, offsets[index], (offsets[index + 1] as number) - 1);
  }

  #sortedKeys(): number[] {
    const { sink, offsets } = this.#objectMembers().keys;
    const texts = offsets.slice(0, -1).map((at) => stringAt(sink.buffer, at));
    return [...texts.keys()].sort((a, b) => ((texts[a] as string) < (texts[b] as string) ? -1 : 1));
  }

  #objectMembers(): ObjectMembers {
    this.#members ??= membersOf(this.json, this.start);
    return this.#members;
  }

  #itemStarts(): Int32Array {
    // An item takes two bytes or more. Memory that is never written costs nothing.
    const starts = new Int32Array(this.#entry.knownLayout?.count ?? this.json.length >> 1);
    let count = 0;
    skipChildren(this.json, this.start, (start) => {
      starts[count++] = start;
      return skipValue(this.json, start);
    });
    return starts.subarray(0, count);
  }
}

type Write = (index: number, sink: ByteSink) => void;

export function arrayOf(length: number, writeItem: Write): Part {
  const sink = new ByteSink();
  sink.byte(Byte.OpenBracket);
  for (let index = 0; index < length; index++) {
    if (index > 0) sink.byte(Byte.Comma);
    writeItem(index, sink);
  }
  sink.byte(Byte.CloseBracket);
  return Part.of(sink.bytes);
}

/** Follows the first stages for as long as that takes no jq. */
export function followStages(
  root: Part,
  stages: readonly Filter[],
): { part: Part; rest: Filter[] } {
  let part = root;
  for (const [index, stage] of stages.entries()) {
    const next = part.follow(stage);
    if (!next) return { part, rest: stages.slice(index) };
    part = next;
  }
  return { part, rest: [] };
}
