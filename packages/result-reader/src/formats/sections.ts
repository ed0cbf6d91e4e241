/** A named part of a text, such as a heading's chapter, a function, a file or a commit. */
export interface Section {
  name: string;
  /** Its bytes in the text as it is shown, with those of the sections inside it. */
  start: number;
  end: number;
  /** Its first and last line, from 1. */
  firstLine: number;
  lastLine: number;
  /** The index of the section that holds it. */
  parent: number | undefined;
}

/** About what V8 takes for a section, beside the characters of its name and its label. */
const SECTION_BYTES = 160;

/** What a cache is charged for holding these. */
export function heapBytesOf(sections: readonly Section[]): number {
  return sections.reduce((sum, { name }) => sum + SECTION_BYTES + name.length * 2, 0);
}

/** The innermost of the sections, which are in the order of their starts, that holds a position. */
export function sectionAt(sections: readonly Section[], position: number): Section | undefined {
  let section = sections[lastWhere(sections, ({ start }) => start <= position)];
  while (section && section.end <= position) section = sections[section.parent ?? -1];
  return section;
}

/** The index of the last item that passes a test, or -1. Those that pass must come first. */
export function lastWhere<T>(items: readonly T[], passes: (item: T) => boolean): number {
  let index = -1;
  for (let above = items.length; above - index > 1; ) {
    const middle = (index + above) >> 1;
    if (passes(items[middle] as T)) index = middle;
    else above = middle;
  }
  return index;
}
