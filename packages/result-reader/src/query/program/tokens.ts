// Cuts a jq program into tokens for the parser.

/** The program uses something that is not understood here, and so is left to jq as it is. */
export class Unrecognised extends Error {}

/** A backslash or a carriage return changes where a comment ends, so such a one is not skipped. */
const SPACE = /(?:[ \t\r\n]|#[^\n\r\\]*(?:\n|$))*/y;
const TOKEN =
  /(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?|[.$@]?[A-Za-z_]\w*|\.\.|\?\/\/|\/\/=?|[|+\-*/%=!<>]=|[^#]|$/y;
const STRING_TEXT = /(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u(?![dD][89a-fA-F])[\da-fA-F]{4})*/uy;

/** The tokens of a jq program. A string is its opening quote, and then is read piece by piece. */
export class Tokens {
  readonly #source: string;
  #at = 0;

  constructor(source: string) {
    this.#source = source;
  }

  /** The next token, or nothing at the end. */
  peek(): string {
    const at = this.#at;
    const token = this.next();
    this.#at = at;
    return token;
  }

  next(): string {
    this.#match(SPACE);
    return this.#match(TOKEN);
  }

  /** Moves past the next token if it is this one. */
  accept(token: string): string | undefined {
    return this.peek() === token ? this.next() : undefined;
  }

  expect(token: string): void {
    if (this.next() !== token) throw new Unrecognised();
  }

  /** A string's text, still escaped, up to its closing quote or its next `\(`. */
  stringText(): { text: string; isLast: boolean } {
    const text = this.#match(STRING_TEXT);
    return { text, isLast: this.#match(/"|\\\(/y) === '"' };
  }

  #match(pattern: RegExp): string {
    pattern.lastIndex = this.#at;
    const found = pattern.exec(this.#source);
    if (!found) throw new Unrecognised();
    this.#at = pattern.lastIndex;
    return found[0];
  }
}
