/** Which matches one page describes, and in how much room. */
export interface Window {
  offset: number;
  limit: number;
  /** The budget of a reply. */
  maxBytes: number;
}

/** How many lines to show around a match in a text. */
export interface Context {
  before: number;
  after: number;
}

/** What a hit belongs to. */
export interface Owner {
  /** From the outside in. That of a record begins with its path. */
  names: string[];
  /** The first and last line of a section. */
  lines?: [number, number] | undefined;
}

/** One match, or one passage. */
export interface Hit {
  /** That of the JSON value that has it. */
  path?: string | undefined;
  /** Where the excerpt begins, if it is from a text. */
  line?: number | undefined;
  owner?: Owner | undefined;
  /** The excerpt. In a text it has the match's line breaks. */
  text: string;
  /** The excerpt is from the source of a string that has a more readable text, as a web page does. */
  isSource?: boolean;
  /** The lines around it. */
  before?: string[];
  after?: string[];
  /** Where the match begins in the excerpt. */
  matchAt?: number;
  /** Where the match ends in the text that the excerpt is from, and where the excerpt does. */
  matchEnd?: number;
  excerptEnd?: number;
}

/** Describes a hit. `room` is its share of the reply if there are few, and otherwise 0. */
export type Find = (room: number) => Hit;

export const EXCERPT_BYTES = 240;
/** Up to this many hits are few, and each is shown at length. */
export const MAX_FEW_HITS = 8;
/** Few hits share this much of a reply, and none takes more than a long paragraph does. */
const FEW_HITS_SHARE = 0.6;
const MAX_ROOM_BYTES = 3000;

/** Counts all matches, and describes those in the window once their number is known. */
export class Hits {
  total = 0;
  readonly found: Find[] = [];
  readonly #window: Window;

  constructor(window: Window) {
    this.#window = window;
  }

  /** Counts a match, and says whether it is to be described. */
  count(): boolean {
    const { offset, limit } = this.#window;
    return ++this.total > offset && this.total <= offset + limit;
  }

  describe(): Hit[] {
    const room = this.total <= MAX_FEW_HITS ? roomFor(this.total, this.#window.maxBytes) : 0;
    return this.found.map((find) => find(room));
  }
}

export function roomFor(hits: number, maxBytes: number): number {
  return Math.min(MAX_ROOM_BYTES, Math.floor((maxBytes * FEW_HITS_SHARE) / hits));
}

/** Gives each match of a global regex in `text`. No line follows a last line break. */
export function eachMatch(
  text: string,
  regex: RegExp,
  visit: (start: number, end: number) => void,
  from = 0,
): void {
  regex.lastIndex = from;
  for (let match = regex.exec(text); match; match = regex.exec(text)) {
    const { index } = match;
    const end = regex.lastIndex;
    if (index === text.length && text.endsWith('\n')) return;
    visit(index, end);
    if (end === index) regex.lastIndex += (text.codePointAt(end) ?? 0) > 0xffff ? 2 : 1;
  }
}
