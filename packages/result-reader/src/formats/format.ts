import type { Layout } from '@x/budget-core';
import type { Line } from './head-lines';
import type { Outline } from './text/outline';

/** A way of writing data, whose value the tools page and query as JSON. */
export interface DataFormat {
  /**
   * Where its data could begin, judged by the first bytes of a text. It is asked about every large
   * text on the main thread, so it loads no parser.
   */
  findStarts(head: Head): number[];
  /** Reads from such a place for as far as the data goes. */
  parse(bytes: Buffer): Parsed | Unparsed | undefined;
}

/** The beginning of a text. */
export interface Head {
  bytes: Buffer;
  lines: readonly Line[];
}

export interface Parsed {
  /** The name for the receipt. */
  name: string;
  json: Buffer;
  /** That of the JSON, if reading it has told. */
  layout?: Layout;
  /** Where the data ends. What follows must be a frame. */
  end: number;
  /** What a reader of the value has to know. */
  note?: string | undefined;
  /** The data broke off, so another format that reads all of it is the better one. */
  isPartial?: boolean | undefined;
  /** The value lacks some of the text, such as comments, so reading on goes by lines. */
  lacksText?: boolean | undefined;
  /** Given if a search should read the source, so that it can say which item a hit is in. Otherwise it reads the JSON. */
  items?: SourceItems | undefined;
  /** Where the last item ends, if that is before `end`. */
  itemsEnd?: number | undefined;
  /** Where the JSON is searched: the start and end of each piece of source that it lacks. */
  leftOut?: number[] | undefined;
}

/** The text is clearly meant to be in the format, but cannot be read by it. */
export interface Unparsed {
  problem: string;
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
