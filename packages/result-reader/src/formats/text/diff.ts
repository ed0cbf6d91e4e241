// Diffs and lists of commits, as git and `diff` write them. The diff parsers on npm read a merge as
// a file without changes, and pass over a file that is on one side only.
import { Byte, lineEnd } from '@x/budget-core/internal';
import type { TextFormat } from '../format';
import { lineAt } from '../line-at';
import { type Mark, sectionsOf } from './outline';

const PLUS = 0x2b;
const MINUS = 0x2d;
const COMMIT = /^(?:commit|From) ([\da-f]{7,64})(?: |$)/;
const HEADER = /^diff (?:--(cc|combined) |-\S+ )/;
const HUNK = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/;
const STATUS = /^(new|deleted) file|^(rename|copy) from|^(Binary) files|^GIT (binary)|^old (mode)/;
/** All that is said of a file that was not compared line by line. */
const REMARK =
  /^(Only in) (.+?)\/?: (.+)|^(Binary) files .+ and (.+) differ$|^\* (Unmerged) path (.+)|^(File) (.+) is a .+ while /;
const COMMIT_HEADER_BYTES = 2000;

export const diff: TextFormat = (text, head) => {
  const opens = (line = ''): boolean => COMMIT.test(line) || HEADER.test(line) || REMARK.test(line);
  if (!opens(head[0]) && !head.some((line) => HUNK.test(line) || HEADER.test(line))) return;
  const { marks, hunkBytes } = readDiff(text);
  // Documentation may quote a small diff.
  if (hunkBytes * 3 < text.length && !opens(head[0])) return;
  const sections = sectionsOf(text, marks);
  const format = sections.some(({ level }) => level > 0) ? 'diff' : 'commits';
  return sections.length > 0 ? { format, of: 'change', sections } : undefined;
};

/** Commits have level 0, and files level 1. */
function readDiff(text: Buffer): { marks: Mark[]; hunkBytes: number } {
  const marks: Mark[] = [];
  let file: Mark | undefined;
  let [hunkBytes, isInHeader, addsUp] = [0, false, true];
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = lineEnd(text, start);
    const line = lineAt(text, start);
    const range = HUNK.exec(line);
    if (file && range) {
      const hunk = readHunk(text, end, Number(range[1] ?? 1), Number(range[2] ?? 1));
      hunkBytes += hunk.end - start;
      [end, isInHeader] = [hunk.end, false];
      const { added = 0, removed = 0 } = file.changes ?? {};
      file.changes = { added: added + hunk.added, removed: removed + hunk.removed };
      if (hunk.addsUp) continue;
      // A text that ends early spoils one count. Anything else, such as a diff of words, spoils all.
      file.changes = undefined;
      addsUp &&= end === text.length;
      continue;
    }
    const [commit, header, remark] = [COMMIT.exec(line), HEADER.exec(line), REMARK.exec(line)];
    const hasNames = line.startsWith('--- ') && lineAt(text, end).startsWith('+++ ');
    if (commit) {
      const name = `${commit[1]?.slice(0, 10)} ${subjectAt(text, start)}`.trim();
      marks.push({ name, start, level: 0 });
      [file, isInHeader] = [undefined, false];
    } else if (header || (hasNames && !isInHeader)) {
      const name = nameIn(/ ("?b\/.*)/.exec(line)?.[1] ?? line.slice(line.lastIndexOf(' ') + 1));
      file = { name, start, level: 1, status: header?.[1] && 'merge' };
      marks.push(file);
      isInHeader = true;
    } else if (remark && !(isInHeader && remark[4])) {
      const [status = '', ...path] = remark.slice(1).filter(Boolean);
      const said = remark[1] ? 'one side only' : remark[8] ? 'type' : status.toLowerCase();
      marks.push({ name: path.join('/'), start, level: 1, status: said });
      [file, isInHeader] = [undefined, false];
    }
    if (!file || !isInHeader) continue;
    if (hasNames) {
      file.changes = undefined;
      const names = [lineAt(text, end), line].map((side) => nameIn(side.slice(4)));
      file.name = names.find((name) => name !== '/dev/null') ?? file.name;
    }
    const status = STATUS.exec(line)?.slice(1).find(Boolean)?.toLowerCase();
    // A file that was only renamed, or is empty or binary, has no hunks to wait for.
    if (status && file.status !== 'merge')
      [file.status, file.changes] = [file.status ?? status, { added: 0, removed: 0 }];
    if (line.startsWith('@@@')) isInHeader = false;
  }
  if (!addsUp) for (const mark of marks) mark.changes = undefined;
  return { marks, hunkBytes };
}

/** A hunk says how many lines it has, so a removed line that begins with `--` is not a header. */
function readHunk(
  text: Buffer,
  start: number,
  oldLines: number,
  newLines: number,
): { end: number; added: number; removed: number; addsUp: boolean } {
  let [end, added, removed, same] = [start, 0, 0, 0];
  for (; same + removed < oldLines || same + added < newLines; end = lineEnd(text, end)) {
    const first = text[end];
    if (first === PLUS) added++;
    else if (first === MINUS) removed++;
    else if (first === Byte.Space || first === Byte.Newline) same++;
    else if (first !== Byte.Backslash) break;
  }
  const addsUp = added + removed > 0 && same + removed === oldLines && same + added === newLines;
  return { end, added, removed, addsUp };
}

function subjectAt(text: Buffer, start: number): string {
  const header = text.toString('utf8', start, start + COMMIT_HEADER_BYTES);
  return /^Subject: (.*)|\n\n(?: {4}(.*))?/m.exec(header)?.slice(1).find(Boolean) ?? '';
}

function nameIn(field: string): string {
  return field
    .replace(/\t.*/, '')
    .replace(/^"(.*)"$/, '$1')
    .replace(/^[ab]\//, '');
}
