// Two ways to find the cells of aligned lines. Each gives up unless it fits every line.
import { looksNumeric } from './numbers';

export interface Span {
  start: number;
  end: number;
}

/** Gives the cells of the header or of a row. */
type Split = (line: string) => string[];

/** The branches that some programs draw before a name. */
const TREE = /^[│├└─ ]+/;

const INK = 'x'.charCodeAt(0);

export function wordsOf(line: string): Span[] {
  return [...line.matchAll(/[^ ]+/g)].map(({ 0: word, index }) => ({
    start: index,
    end: index + word.length,
  }));
}

/** A gutter is a place that is blank in every line. Cells between gutters can be empty or have spaces. */
export function splitAtGutters(
  heading: string,
  rule: string | undefined,
  rows: readonly string[],
): Split | undefined {
  const spans = findSpans(heading, rule?.trim().includes(' ') ? rule : '', rows);
  if (!spans) return undefined;
  const cut = (line: string, index: number): string =>
    line.slice(spans[index]?.start, spans[index + 1]?.start);
  // The first column may only mark some rows, as with a star.
  const lead = Number(rows.every((row) => /^ *[^\p{L}\d]? *$/u.test(cut(row, 0))));
  const isSure = spans.every(({ start, end }, index) => {
    const name = cut(heading, index);
    if (/\S {2,}\S/.test(name)) return false;
    // One cell that is too wide joins two columns, which the other rows still keep apart.
    const seams = wordsOf(name).slice(1);
    const isLast = index === spans.length - 1;
    let divided = 0;
    for (const row of rows) {
      const padded = cut(row, index).trimEnd();
      const cell = padded.trimStart();
      // Without its first cell, a line may be the rest of the row above.
      if (cell === '' && index === lead) return false;
      if (cell === '' || row === heading) continue;
      const hasGap = cell.replace(TREE, '').includes('  ');
      const isFlush = cell === padded || start + padded.length === end;
      if (!isLast && (hasGap || !(isFlush || looksNumeric(cell)))) return false;
      if (hasGap || seams.some((seam) => padded[seam.start - 1] === ' ')) divided++;
    }
    return divided * 2 < rows.length;
  });
  const split: Split = (line) => spans.map((_, index) => cut(line, index).trim());
  const hasCells = (row: string): boolean => row.slice(spans[lead + 1]?.start).trim() !== '';
  return isSure && spans.length > lead + 1 && rows.every(hasCells) ? split : undefined;
}

/** The columns, found by laying all lines over each other. A line's ink is where it is not blank. */
function findSpans(heading: string, rule: string, rows: readonly string[]): Span[] | undefined {
  const width = heading.trimEnd().length;
  const inkOf = (lines: readonly string[]): string => {
    const ink = Buffer.alloc(width, ' ');
    for (const line of lines) {
      for (let at = Math.min(width, line.length); at-- > 0; ) if (line[at] !== ' ') ink[at] = INK;
    }
    return ink.toString('latin1');
  };
  const below = inkOf([rule, ...rows.filter((row) => row !== heading)]);
  const blocks = wordsOf(inkOf([heading, below]));
  const has = (line: string, block?: Span): boolean =>
    block !== undefined && line.slice(block.start, block.end).trim() !== '';
  const gapBefore = (index: number): number =>
    (blocks[index]?.start ?? Infinity) - (blocks[index - 1]?.end ?? -Infinity);
  const isFull = (block?: Span): boolean => has(heading, block) && has(below, block);
  const isTight = blocks.some(
    (block, i) => gapBefore(i) === 1 && isFull(block) && isFull(blocks[i - 1]),
  );

  const spans: Span[] = [];
  for (const [index, block] of blocks.entries()) {
    const last = spans.at(-1);
    const isNear = gapBefore(index) === 1;
    let goesOn = false;
    if (last && !has(heading, block)) {
      // Words under no name go on from the column on their left, if only that one is near.
      const isNearNext = gapBefore(index + 1) === 1 && has(heading, blocks[index + 1]);
      if (!isNear || isNearNext) return undefined;
      goesOn = true;
    } else if (last && !has(below, block) && heading[block.start - 2] !== ' ') {
      // A name over nothing is an empty column only where single spaces divide columns.
      goesOn = !isTight || /^\p{Ll}/u.test(heading.slice(block.start));
    }
    if (last && goesOn) last.end = block.end;
    else spans.push({ ...block });
  }
  return spans;
}

/**
 * Some programs fix their widths in advance, and a wider cell pushes the next ones to the right. Then
 * each cell but the last has to be one word, which is under its name or right after the word before.
 */
export function splitAtWords(heading: string, rows: readonly string[]): Split | undefined {
  const names = wordsOf(heading);
  const timesInPlace = names.map(() => 0);
  for (const row of rows) {
    const words = wordsOf(row);
    for (const [index, name] of names.entries()) {
      const word = words[index];
      if (!word) return undefined;
      const isLate = word.start > name.start || word.end > name.end;
      const isPushed = isLate && word.start === (words[index - 1]?.end ?? -1) + 1;
      if (word.start === name.start || word.end === name.end) (timesInPlace[index] as number)++;
      else if (!isPushed) return undefined;
    }
  }
  if (timesInPlace.some((times) => times * 2 < rows.length)) return undefined;
  return (line) =>
    wordsOf(line)
      .slice(0, names.length)
      .map(({ start, end }, i) => line.slice(start, i < names.length - 1 ? end : undefined).trim());
}
