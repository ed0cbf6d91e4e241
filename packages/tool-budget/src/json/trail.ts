import type { Fields } from '../fields';

/** A cycle soon gets deeper than this. */
const MAX_DEPTH = 64;

const END = Symbol('end');
const LOST = -1;

/**
 * Every key and member of a value, in order. An application may change an old result in place, to redact
 * it, and comparing the value with its trail finds that several times as fast as writing its JSON.
 */
export class Trail {
  readonly #marks: unknown[] = [];
  #isSame = false;

  /**
   * Records the value, and says whether it is as it was last time. That is never so with a cycle, or with
   * something that can change where no key shows it, such as a date.
   */
  retrace(value: object): boolean {
    this.#isSame = true;
    const end = this.#follow(value, 0, 0);
    if (end !== LOST && this.#isSame) return true;
    this.#marks.length = Math.max(0, end);
    return false;
  }

  /** Where the trail goes on after `member`, which lies at `from`. */
  #follow(member: unknown, from: number, depth: number): number {
    // Of the value itself only the members count, so it may be a new list of the same texts.
    let at = depth === 0 ? from : this.#mark(member, from);
    if (typeof member !== 'object' || member === null) return at;
    if (depth > MAX_DEPTH) return LOST;
    if (Array.isArray(member)) {
      for (const item of member) {
        at = this.#follow(item, at, depth + 1);
        if (at === LOST) return LOST;
      }
    } else {
      if (member.constructor !== Object) return LOST;
      for (const key in member) {
        at = this.#follow((member as Fields)[key], this.#mark(key, at), depth + 1);
        if (at === LOST) return LOST;
      }
    }
    return this.#mark(END, at);
  }

  #mark(mark: unknown, at: number): number {
    const marks = this.#marks;
    if (at === marks.length || marks[at] !== mark) {
      marks[at] = mark;
      this.#isSame = false;
    }
    return at + 1;
  }
}
