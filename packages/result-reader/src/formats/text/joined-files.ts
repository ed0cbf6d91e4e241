// Several files in one text, each under a line with its name.
import type { TextFormat } from '../format';
import { lineAt } from '../line-at';
import { type Mark, sectionsOf } from './outline';

interface Style {
  /** Captures the name, and then the mark of a file that could not be read. */
  header: RegExp;
  /** What comes before each header but the first. */
  separator: string;
  /** What each header begins with. */
  opening: string;
}

const STYLES: readonly Style[] = [
  // A path and a colon, with rules between the files. Were any name enough, YAML's keys would pass.
  {
    header:
      /^((?:[A-Z]:\\|~?\/|\.\.?\/)[^:]+|[^\s:]*(?:[/\\][^\s:]+|\.[A-Za-z]\w{0,7})):(?:$|( Error\b))/,
    separator: '\n---\n',
    opening: '',
  },
  // As `head` and `tail` write them.
  { header: /^==> (.+) <==$/, separator: '\n', opening: '==> ' },
];

export const joinedFiles: TextFormat = (text) => {
  const style = STYLES.find(({ header }) => header.test(lineAt(text, 0)));
  const sections = style ? sectionsOf(text, findFiles(text, style)) : [];
  return sections.length > 1 ? { format: 'files', of: 'file', sections } : undefined;
};

function* findFiles(text: Buffer, { header, separator, opening }: Style): Generator<Mark> {
  for (let start = 0; ; ) {
    const [, name, error] = header.exec(lineAt(text, start)) ?? [];
    if (name) yield { name, start, level: 0, status: error && 'error' };
    const next = text.indexOf(separator + opening, start);
    if (next < 0) return;
    start = next + separator.length;
  }
}
