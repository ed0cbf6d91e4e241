// From the places where a text's parts begin to its sections.
import { clipText } from '@x/budget-core';
import { lineEnd } from '@x/budget-core/internal';
import type { Section } from '../sections';

/** What a format knows of a section, besides its place. */
export interface SectionFacts {
  /** How an outline shows it, if that is not by its name. */
  label?: string | undefined;
  /** What happened to a file, such as `deleted`. */
  status?: string | undefined;
  /** The lines that a diff adds to a file and removes from it, if they are certain. */
  changes?: { added: number; removed: number } | undefined;
  /** The lines that a search found in a file. */
  matches?: number | undefined;
}

/** Where a section begins. It ends those of its own level and deeper. One without a name does only that. */
export interface Mark extends SectionFacts {
  name: string;
  start: number;
  level: number;
}

export interface OutlineSection extends Section, Mark {
  /** How many sections hold it. */
  depth: number;
}

export interface Outline {
  /** The kind of text, for the receipt. */
  format?: string | undefined;
  /** What its sections are. */
  of: 'heading' | 'definition' | 'entry' | 'file' | 'change' | 'match';
  sections: OutlineSection[];
  /** Set if only so many of the text's first lines were looked at. */
  linesRead?: number | undefined;
}

/** This bounds the memory that an outline takes. */
const MAX_SECTIONS = 200_000;
const MAX_NAME_BYTES = 160;

/** Takes marks in the order of the text. With too many it gives no sections, since a count of only some would be wrong. */
export function sectionsOf(text: Buffer, marks: Iterable<Mark>): OutlineSection[] {
  const sections: OutlineSection[] = [];
  const open: number[] = [];
  let [line, lineStop] = [1, lineEnd(text, 0)];
  const lineOf = (position: number): number => {
    for (; lineStop <= position; line++) lineStop = lineEnd(text, lineStop);
    return line;
  };
  const close = (level: number, end: number): void => {
    for (let last = sections[open.at(-1) ?? -1]; last && last.level >= level; ) {
      [last.end, last.lastLine] = [end, lineOf(end - 1)];
      open.pop();
      last = sections[open.at(-1) ?? -1];
    }
  };
  for (const { name, start, level, label, status, changes, matches } of marks) {
    close(level, start);
    if (!name) continue;
    if (sections.length === MAX_SECTIONS) return [];
    sections.push({
      name: clipText(name, MAX_NAME_BYTES).toWellFormed(),
      start,
      end: start,
      firstLine: lineOf(start),
      lastLine: line,
      parent: open.at(-1),
      depth: open.length,
      level,
      label,
      status,
      changes,
      matches,
    });
    open.push(sections.length - 1);
  }
  close(-Infinity, text.length);
  return sections;
}
