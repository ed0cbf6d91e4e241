import type { Layout } from '@x/budget-core';
import type { Line } from './line-at';
import type { Outline } from './text/outline';

/** A way of writing data, whose value the tools page and query as JSON. */
export interface DataFormat {
  /**
   * Where its data could begin, judged by the first bytes of a text. It is asked about every large
   * text on the main thread, so it loads no parser.
   */
  findStarts(head: Head): number[];
  /**
   * Reads from such a place for as far as the data goes. If the text is clearly meant to be in this
   * format but cannot be read, it throws a `Refusal`, whose message becomes the reply's note.
   */
  parse(bytes: Buffer): Parsed | undefined;
}

/** The beginning of a text. */
interface Head {
  bytes: Buffer;
  lines: readonly Line[];
}

export interface Parsed {
  /** The name for the receipt. */
  name: string;
  json: Buffer;
  /** The JSON's index, if reading it has already made one. */
  layout?: Layout;
  /** Where the data ends. Only a few words may follow: see `frame.ts`. */
  end: number;
  /** What a reader of the value has to know. */
  note?: string | undefined;
  /** The data broke off, so another format that reads all of it is the better one. */
  isPartial?: boolean | undefined;
  /** The value lacks some of the text, such as comments, so a view's `next` pages the lines. */
  lacksText?: boolean | undefined;
  /** Given if a search should read the source, so that it can say which item a hit is in. Otherwise it reads the JSON. */
  items?: SourceItems | undefined;
  /** Where the last item ends, if that is before `end`. */
  itemsEnd?: number | undefined;
  /** Without `items`: the start and end of each piece of source that the JSON lacks, so that a search covers those too. */
  leftOut?: number[] | undefined;
}

/**
 * A kind of text that has sections. It takes clean text and the first lines of it that are not blank,
 * and gives `undefined` if the text is of another kind.
 */
export type TextFormat = (text: Buffer, head: readonly string[]) => Outline | undefined;

/** Where the parts of a value, such as a table's rows, are written in its source. */
export interface SourceItems {
  /** Ascending positions. An item runs to the next. */
  starts: number[];
  /** The path of each. Without labels, they are the items of a list, in order. */
  labels?: string[] | undefined;
}
