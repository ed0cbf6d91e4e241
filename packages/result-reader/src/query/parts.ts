// What jq would make of a part of the input, worked out from its index and without jq.
import { Entry, readFromBytes } from '@x/budget-core';
import { Byte, rootStart, skipChildren, skipValue } from '@x/budget-core/internal';
import type { Step } from '../document/path';
import { eachKey, locate } from '../document/select';
import { ByteSink } from './byte-sink';
import type { Filter } from './filter';
import { Field, isNullAt, MISSING, stringAt } from './values';

/** Up to this many keys, the index is quicker to go by than the bytes are. */
const MAX_LISTED_KEYS = 1000;

/** One JSON value. What it takes a pass to find out is found once. */
export class Part {
  readonly json: Buffer;
  readonly start: number;
  /** It is spelled as jq prints it. */
  isPrinted = false;
  readonly #entry: Entry;
  readonly #children = new Map<string, Part | undefined>();
  #members: Map<string, number> | undefined;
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
    if (this.isObject) return this.members.size;
    return this.#starts?.length ?? this.#entry.layout.count;
  }

  /** Where each value that `.[]` gives begins. */
  get starts(): Int32Array {
    if (this.#starts) return this.#starts;
    const starts: number[] = [];
    if (this.isObject) for (const start of this.members.values()) starts.push(start);
    else this.#eachChild((_, start) => starts.push(start));
    this.#starts = new Int32Array(starts);
    return this.#starts;
  }

  /** As in jq, a repeated key has its first place and its last value. Keys are as `stringAt` gives them. */
  get members(): Map<string, number> {
    if (this.#members) return this.#members;
    const members = new Map<string, number>();
    this.#eachChild((keyStart, start) => members.set(stringAt(this.json, keyStart), start));
    this.#members = members;
    return members;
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
    if ((this.#entry.knownLayout?.count ?? Infinity) > MAX_LISTED_KEYS) {
      const field = new Field(this.json, key);
      return Part.at(this.json, field.in(this.start) as number, field.end);
    }
    let found = { start: MISSING, end: 0 };
    eachKey(this.#entry, (other, start, end) => {
      if (other.toWellFormed() === key) found = { start, end };
    });
    return Part.at(this.json, found.start, found.end);
  }

  #derive(name: string): Part | undefined {
    if (!this.isArray && !this.isObject) return undefined;
    if (name === 'to_entries/0') return this.#entries();
    if (name !== 'keys/0' && name !== 'keys_unsorted/0') return undefined;
    const keys = this.#keys();
    if (name === 'keys/0' && this.isObject) keys.sort();
    // jq escapes one character more than JavaScript does.
    const json = JSON.stringify(keys).replaceAll('\x7f', '\\u007f');
    return Object.assign(Part.of(Buffer.from(json, 'latin1')), { isPrinted: true });
  }

  #keys(): Array<string | number> {
    if (this.isObject) return [...this.members.keys()];
    return Array.from({ length: this.length }, (_, index) => index);
  }

  #entries(): Part {
    const { json, starts } = this;
    const sink = new ByteSink();
    sink.text('[');
    for (const [index, key] of this.#keys().entries()) {
      const start = starts[index] as number;
      const head = `${index > 0 ? ',' : ''}{"key":${JSON.stringify(key)},"value":`;
      sink.copy(Buffer.from(head, 'latin1'));
      sink.copy(json, start, skipValue(json, start));
      sink.byte(Byte.CloseBrace);
    }
    sink.text(']');
    return Part.of(sink.bytes);
  }

  #eachChild(visit: (keyStart: number, start: number) => unknown): void {
    skipChildren(this.json, this.start, (keyStart, start) => {
      visit(keyStart, start);
      return skipValue(this.json, start);
    });
  }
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
