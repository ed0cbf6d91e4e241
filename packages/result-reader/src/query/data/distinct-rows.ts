// Finds the rows that look the same to a program, so that jq works on each only once.
import { ByteSink } from '../../byte-sink';
import type { Jq, Run } from '../jq/jq';
import type { Need } from '../program/needs';
import { projectorOf } from './projection';
import { mended } from './values';

const FNV_PRIME = 0x01000193;

/** Prunes rows to what a program needs of them, and writes and numbers each distinct outcome once. */
export class DistinctRows {
  /** Each row, followed by the separator. */
  readonly sink: ByteSink = new ByteSink();
  /** Where each row begins in the sink, and where the next would. */
  readonly offsets: number[] = [0];
  readonly #project: (at: number) => number;
  readonly #separator: number;
  /** Random, so that nobody can craft rows whose hashes collide. */
  readonly #seed = (Math.random() * 2 ** 31) | 0;
  /** A map keyed by the rows' text would hold a second copy of them, and is up to twice as slow. */
  readonly #rowsByHash = new Map<number, number>();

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

  /** The number of the row that was just written, which is taken back unless it is new. */
  #number(): number {
    const { sink, offsets } = this;
    const start = offsets[offsets.length - 1] as number;
    sink.byte(this.#separator);
    const { buffer, length: end } = sink;
    let hash = this.#seed;
    for (let i = start; i < end; i++) hash = Math.imul(hash ^ (buffer[i] as number), FNV_PRIME);

    // V8 holds an integer of 30 bits without allocating. If a hash is taken, the next is tried.
    for (hash >>>= 2; ; hash++) {
      const row = this.#rowsByHash.get(hash);
      if (row === undefined) break;
      if (!this.#equals(row, start, end)) continue;
      sink.length = start;
      return row;
    }
    this.#rowsByHash.set(hash, this.count);
    offsets.push(end);
    return this.count - 1;
  }

  #equals(row: number, start: number, end: number): boolean {
    const { buffer } = this.sink;
    let other = this.offsets[row] as number;
    if ((this.offsets[row + 1] as number) - other !== end - start) return false;
    for (let at = start; at < end; at++) if (buffer[at] !== buffer[other++]) return false;
    return true;
  }
}
