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
  /** The parts of the source, if that is what a search reads. Otherwise it reads the JSON. */
  sections?: Sections | undefined;
  /** Where the last of them ends, if that is before `end`. */
  sectionsEnd?: number | undefined;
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

/** The parts of a text, by which a search says what a hit belongs to. */
export interface Sections {
  /** Ascending positions. A section runs to the next. */
  starts: number[];
  /** Without labels, the sections are the items of the value. */
  labels?: string[] | undefined;
}
