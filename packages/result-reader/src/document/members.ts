import {
  Byte,
  INVALID,
  isCloser,
  isOpener,
  readString,
  rootStart,
  skipSpace,
  skipString,
  skipValue,
} from '@x/budget-core/internal';
import type { Step } from '../path';

/** Steps through every value of a JSON text in order, at any depth, with its key if it has one. */
export class Members {
  /** The key with its quotes. Both are -1 in an array, and at the root. */
  keyStart = -1;
  keyEnd = -1;
  valueStart = 0;
  /** For an array or an object, the end of its opening bracket. */
  valueEnd: number;
  readonly #json: Buffer;
  /** Where each open container begins. */
  readonly #starts: number[] = [];
  /** In each, the index of the current item, or where the current key begins. */
  readonly #places: number[] = [];
  #isAtContainer = false;

  constructor(json: Buffer) {
    this.#json = json;
    this.valueEnd = rootStart(json);
  }

  /** Where the array or object that holds this value begins. The root holds itself. */
  get parentStart(): number {
    return this.#starts.at(-1) ?? this.valueStart;
  }

  /** Where each array or object around this value begins, from the root in. */
  get ancestors(): readonly number[] {
    return this.#starts;
  }

  /** Moves on, and says whether there was another value. */
  next(): boolean {
    const json = this.#json;
    const starts = this.#starts;
    const places = this.#places;
    if (this.#isAtContainer) {
      starts.push(this.valueStart);
      places.push(-1);
    }
    let at = skipSpace(json, this.valueEnd);
    for (; isCloser(json[at]); at = skipSpace(json, at + 1)) {
      starts.pop();
      places.pop();
    }
    if (json[at] === Byte.Comma) at = skipSpace(json, at + 1);
    if (at >= json.length) return false;

    const top = starts.length - 1;
    if (top >= 0 && json[starts[top] as number] === Byte.OpenBrace) {
      this.keyStart = places[top] = at;
      this.keyEnd = skipString(json, at);
      if (this.keyEnd === INVALID) return false;
      at = skipSpace(json, skipSpace(json, this.keyEnd) + 1);
    } else {
      this.keyStart = this.keyEnd = -1;
      if (top >= 0) places[top] = (places[top] as number) + 1;
    }
    this.valueStart = at;
    this.#isAtContainer = isOpener(json[at]);
    if (this.#isAtContainer) this.valueEnd = at + 1;
    else this.valueEnd = json[at] === Byte.Quote ? skipString(json, at) : skipValue(json, at);
    return this.valueEnd !== INVALID;
  }

  /** The first steps of the way to this value. */
  steps(maxCount: number): Step[] {
    return this.#starts.slice(0, maxCount).map((start, depth) => {
      const place = this.#places[depth] as number;
      return this.#json[start] === Byte.OpenBrace ? readString(this.#json, place) : place;
    });
  }
}
