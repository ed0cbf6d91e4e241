/** Which matches one page describes. */
export interface Window {
  offset: number;
  limit: number;
}

/** One match as a page words it. */
export interface Hit {
  /** Its line number or path. */
  place: string;
  /** The excerpt. */
  text: string;
  /** Only if it was asked for, and the match is in a text. */
  context?: Context;
  /** Where the match ends in the text that the excerpt is from, and where the excerpt does. */
  matchEnd?: number;
  excerptEnd?: number;
}

/** The lines around a match. */
export interface Context {
  /** Which of the result's texts they are from. */
  textName: string;
  /** The number of the match's own line. */
  line: number;
  before: string[];
  after: string[];
}

/** Counts all matches, and keeps the descriptions of those in the window. */
export class Hits {
  total = 0;
  readonly described: Hit[] = [];
  readonly #window: Window;

  constructor(window: Window) {
    this.#window = window;
  }

  /** Counts a match, and says whether it is to be described. */
  count(): boolean {
    const { offset, limit } = this.#window;
    return ++this.total > offset && this.total <= offset + limit;
  }
}

/** Gives each match of a global regex in `text`. No line follows a last line break. */
export function eachMatch(
  text: string,
  regex: RegExp,
  visit: (start: number, end: number) => void,
): void {
  regex.lastIndex = 0;
  for (let match = regex.exec(text); match; match = regex.exec(text)) {
    const { index } = match;
    const end = regex.lastIndex;
    if (index === text.length && text.endsWith('\n')) return;
    visit(index, end);
    if (end === index) regex.lastIndex += (text.codePointAt(end) ?? 0) > 0xffff ? 2 : 1;
  }
}
