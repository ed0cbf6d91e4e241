// Finds the rows that look the same to a program, so that jq works on each only once.

import { ByteSink } from '../../byte-sink';
import type { Jq, Run } from '../jq/jq';
import type { Need } from '../program/needs';
import { projectorOf } from './projection';
import { mended } from './values';

const FNV_PRIME = 0x01000193;

/** What is needed of some rows, with each distinct outcome written once and numbered. */
export class DistinctRows {
  /** Each row, followed by the separator. */
  readonly sink: ByteSink = new ByteSink();
  /** Where each row begins in the sink, and where the next would. */
  readonly offsets: number[] = [0];
  readonly #project: (at: number) => number;
  readonly #separator: number;
  /** Without it, data could be made to collide. */
  readonly #seed = (Math.random() * 2 ** 31) | 0;
  /** A hash table with pairs of a hash and a row's number plus one. */
  #slots = new Int32Array(256);

  constructor(json: Buffer, need: Need, separator: number) {
    this.#project = projectorOf(json, need, this.sink);
    this.#separator = separator;
  }

  get count(): number {
    return this.offsets.length - 1;
  }

  /** The number of the row that begins at `at`. */
  add(at: number): number {
    this.#project(at);
    return this.#number();
  }

  /** The same for a row that is given as its text. */
  addText(json: string): number {
    this.sink.text(json);
    return this.#number();
  }

  /** Runs a program whose `inputs` are these rows. Their separator must be a line break. */
  passTo(jq: Jq, program: string): Run {
    return jq.run(program, { flags: ['-n'], input: mended(this.sink.bytes) });
  }

  /** Keeps what was written last only if it is new. */
  #number(): number {
    const { sink, offsets } = this;
    const start = offsets[offsets.length - 1] as number;
    sink.byte(this.#separator);
    const { buffer, length: end } = sink;
    let hash = this.#seed;
    for (let i = start; i < end; i++) hash = Math.imul(hash ^ (buffer[i] as number), FNV_PRIME);
    hash ^= hash >>> 15;

    const slots = this.#slots;
    const mask = slots.length - 2;
    let slot = (hash << 1) & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      const row = (slots[slot + 1] as number) - 1;
      if (slots[slot] !== hash || !this.#equals(row, start, end)) continue;
      sink.length = start;
      return row;
    }
    slots[slot] = hash;
    slots[slot + 1] = offsets.length;
    offsets.push(end);
    if (offsets.length * 4 > slots.length) this.#grow();
    return this.count - 1;
  }

  #equals(row: number, start: number, end: number): boolean {
    const { buffer } = this.sink;
    let other = this.offsets[row] as number;
    if ((this.offsets[row + 1] as number) - other !== end - start) return false;
    for (let at = start; at < end; at++) if (buffer[at] !== buffer[other++]) return false;
    return true;
  }

  #grow(): void {
    const old = this.#slots;
    const slots = new Int32Array(old.length * 4);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = ((old[from] as number) << 1) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from] as number;
      slots[slot + 1] = old[from + 1] as number;
    }
    this.#slots = slots;
  }
}
