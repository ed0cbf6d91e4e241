import { Byte, lineEnd } from '@x/budget-core/internal';
import type { MarkdownIt, Token } from 'markdown-it';
import { loadMarkdownParser } from '../../on-demand.cjs';
import type { TextFormat } from '../format';
import { eachLine, lineAt } from '../line-at';
import { type Mark, sectionsOf } from './outline';
import { CODE_LINE } from './source';

interface Block {
  token: Token;
  start: number;
  end: number;
}

/** Tokens take over ten times the memory of their text, so that is read in pieces. */
const PIECE_BYTES = 512 * 1024;
const HASH = 0x23;
const SAMPLE_LINES = 500;
const MAX_UNDERLINED_BYTES = 200;
/** As an accessibility tree, which is how a browser describes a page, lists a heading. */
const TREE_HEADING = /^ *- '?heading "(.+)"/;

let parser: MarkdownIt | undefined;

export const markdown: TextFormat = (text, head) => {
  if (head[0]?.startsWith('#!') || !head.some((line) => /^#{1,6} \S|^(?:=+|-+)$/.test(line)))
    return;
  // `#` also begins comments. Those come in runs, and have code between them.
  let [headings, comments, lines, code] = [0, 0, 0, 0];
  function* findHeadings(): Generator<Mark> {
    for (const { token, start, end } of eachBlock(text)) {
      if (token.type === 'paragraph_open' && token.level === 0) {
        for (let at = start; at < end && lines < SAMPLE_LINES; at = lineEnd(text, at), lines++)
          code += weighCode(lineAt(text, at));
      } else if (token.type === 'fence' && (end - start) * 2 > text.length) {
        for (const line of eachLine(text.subarray(start, end))) {
          const name = TREE_HEADING.exec(line.source)?.[1];
          if (name) yield { name, start: start + line.start, level: 7 };
        }
      } else if (token.type === 'heading_open') {
        const level = Number(token.tag.slice(1));
        const marks = token.markup.startsWith('#') ? `${token.markup} ` : '';
        // A rule under a whole paragraph, or under front matter, was not meant to make a heading.
        const isOneLine = lineEnd(text, lineEnd(text, start)) === end;
        if (!marks && !(isOneLine && end - start < MAX_UNDERLINED_BYTES)) continue;
        if (marks && isLikeComment(text, start, end, level)) comments++;
        else headings++;
        const name = titleOf(lineAt(text, start));
        yield { name, label: marks + name, start, level };
      }
    }
  }
  const sections = sectionsOf(text, findHeadings());
  const isMarkdown = headings > 1 && headings > comments && code * 4 <= lines;
  return isMarkdown ? { format: 'markdown', of: 'heading', sections } : undefined;
};

/** A line that can only be code, such as `def run(`, weighs as much as 25 that merely look like it. */
function weighCode(line: string): number {
  return /^(?:(?:def|class) \w+[(:]|sub \w+ \{|from \S+ import )/.test(line)
    ? 25
    : Number(CODE_LINE.test(line));
}

/** Whether a heading has another line with `#` beside it, or has one `#` and no blank line to set it off. */
function isLikeComment(text: Buffer, start: number, end: number, level: number): boolean {
  const above = start > 1 ? text[text.lastIndexOf(Byte.Newline, start - 2) + 1] : Byte.Newline;
  const beside = [above, text[end]];
  return beside.includes(HASH) || (level === 1 && !beside.includes(Byte.Newline));
}

function* eachBlock(text: Buffer): Generator<Block> {
  parser ??= new (loadMarkdownParser())('commonmark').disable('reference') as MarkdownIt;
  for (let from = 0, size = PIECE_BYTES; from < text.length; ) {
    const to = lineEnd(text, from + size);
    // As Latin-1, the text has the positions of its bytes.
    const state = new parser.block.State(text.toString('latin1', from, to), parser, {}, []);
    parser.block.tokenize(state, 0, state.lineMax);
    const startOf = (line: number): number => from + (state.bMarks[line] as number);
    const blocks: Block[] = [];
    for (const token of state.tokens) {
      if (token.map)
        blocks.push({ token, start: startOf(token.map[0]), end: startOf(token.map[1]) });
    }
    // The last block may go on, so the next piece begins with it. A fence has to be seen whole.
    const last = to < text.length ? blocks.findLast(({ token }) => token.level === 0) : undefined;
    const next = last && (last.start > from || last.token.type === 'fence') ? last.start : to;
    yield* blocks.filter(({ start }) => start < next);
    [from, size] = [next, next === from ? size * 2 : PIECE_BYTES];
  }
}

/** A heading's words, without its `#` and the addresses of its links. */
function titleOf(line: string): string {
  return line
    .replace(/^[\s>]*#+(?:\s|$)| #+$|<\/?a\b[^>]*>/g, '')
    .replace(/!?\[([^\]]*)\]\([^)]*\)/g, '$1')
    .trim();
}
