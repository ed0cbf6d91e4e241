// The output of `grep` over several files: each line begins with its file, and perhaps its number.
import type { TextFormat } from '../format';
import { eachLine, shareOf } from '../line-at';
import { DIAGNOSTIC } from './log';
import { type Mark, sectionsOf } from './outline';

const PATH = String.raw`^(?:[A-Z]:\\)?(?:[^\s:"'(<[{][^:"=]*\.[A-Za-z]\w{0,9}|[A-Za-z./~][^\s:]*/[^\s:]+)`;
/** With `-C`, the lines around a match have hyphens for colons, and `--` divides the groups. */
const NUMBERED = new RegExp(String.raw`${PATH}(?::\d+:|-\d+-)|^--$`);
const UNNUMBERED = new RegExp(`${PATH}:(?!:)`);
const MIN_SHARE = 0.8;

export const grep: TextFormat = (text, head) => {
  const sample = head.slice(0, 100);
  const isNumbered = shareOf(sample, NUMBERED) > MIN_SHARE;
  const isGrep = isNumbered || (shareOf(sample, UNNUMBERED) > MIN_SHARE && !head.includes('--'));
  if (!isGrep || shareOf(sample, DIAGNOSTIC) > 0.5) return;
  const sections = sectionsOf(text, findFiles(text, isNumbered));
  // With one line to a file, as from `grep -c`, the lines say more than a count of them.
  const hasCounts = sections.some(({ matches = 0 }) => matches > 1);
  return hasCounts ? { format: 'grep', of: 'match', sections } : undefined;
};

function* findFiles(text: Buffer, isNumbered: boolean): Generator<Mark> {
  const match = isNumbered ? /^((?:[A-Z]:\\)?[^:]+):\d+:/ : /^((?:[A-Z]:\\)?[^:]+):/;
  let file: (Mark & { matches: number }) | undefined;
  let groupStart: number | undefined = 0;
  for (const { source, start, end } of eachLine(text)) {
    if (source === '--') groupStart = end;
    const name = match.exec(source)?.[1];
    // Neither a line beside a match nor a message of grep's own is a match.
    if (!name || /\.[A-Za-z]\w*-\d+-/.test(name) || name === 'grep') continue;
    if (name !== file?.name) {
      if (file) yield file;
      file = { name, start: groupStart ?? start, level: 0, matches: 0 };
    }
    file.matches++;
    groupStart = undefined;
  }
  if (file) yield file;
}
