// Prose that is not Markdown: a paper, a manual, or the text of a PDF.
import type { TextFormat } from '../format';
import { eachLine, lineAt } from '../line-at';
import { type Mark, sectionsOf } from './outline';

/** Tells a heading by its line and the next that is not blank. */
type Style = (line: string, next: string) => Pick<Mark, 'level' | 'name' | 'label'> | undefined;

const LATEX_LEVELS = ['part', 'chapter', 'section', 'subsection', 'subsubsection', 'paragraph'];
const LATEX = new RegExp(
  String.raw`^\s*\\(${LATEX_LEVELS.join('|')})\*?(?:\[.*?\])?\{((?:[^{}]|\{[^{}]*\})*)\}?`,
);
/** A bare page number may be a footer, which stands after its page and not before it. */
const PAGE = /^[-=*#[<!]+ ?((?:page|slide) \d+(?: of \d+)?|第 ?\d+ ?页)[-=*#\]> ]*$/i;
/** Such as `3.1 Method`. Unlike an item of a list or a row of a table, it is only a few words. */
const NUMBERED = /^(\d\d?(?:\.\d\d?){0,3})\.? {1,2}\p{Lu}[\p{L} ,:&'’/-]{2,70}\p{L}$/u;
const CHINESE =
  /^\s*(?:第[\d一二三四五六七八九十百]+([编章节])|[一二三四五六七八九十]+、)[^。，；]{0,30}$/;

const latex: Style = (line) => {
  const [label, command = '', name] = LATEX.exec(line) ?? [];
  return name ? { level: LATEX_LEVELS.indexOf(command), name, label: label?.trim() } : undefined;
};

/** A manual page has its headings in capitals at the margin, and lesser ones three spaces in. */
const manual: Style = (line, next) => {
  if (!/^ {4,}\S/.test(next) || !/^[A-Z][A-Z\d ,/-]+$|^ {3}[A-Z].{0,60}[^.,:;]$/.test(line)) return;
  return { level: Number(line.startsWith(' ')), name: line.trim() };
};

const printed: Style = (line, next) => {
  const page = PAGE.exec(line)?.[1];
  if (page) return { level: 0, name: page, label: `${page}: ${next.trim().slice(0, 40)}` };
  const [number, chinese] = [NUMBERED.exec(line)?.[1], CHINESE.exec(line)];
  if (chinese) return { level: '编章节、'.indexOf(chinese[1] ?? '、') + 1, name: line.trim() };
  const isList = /^\d+\. /.test(next);
  return number && !isList ? { level: number.split('.').length, name: line } : undefined;
};

function formatOf(style: Style, format?: string): TextFormat {
  return (text, head) => {
    if (head.filter((line, i) => style(line, head[i + 1] ?? '')).length < 2) return;
    return { format, of: 'heading', sections: sectionsOf(text, findHeadings(text, style)) };
  };
}

function* findHeadings(text: Buffer, style: Style): Generator<Mark> {
  let last = { source: '', start: 0 };
  for (const line of eachLine(text)) {
    if (!line.source) continue;
    const heading = style(last.source, line.source);
    if (heading) yield { ...heading, start: last.start };
    last = line;
  }
  const heading = style(last.source, '');
  if (heading) yield { ...heading, start: last.start };
}

export const latexSource: TextFormat = formatOf(latex, 'latex');
export const manualPage: TextFormat = formatOf(manual);
export const printedText: TextFormat = formatOf(printed);

/** `pdftotext` and printers begin each page but the first with a form feed. */
export const formFeeds: TextFormat = (text, head) => {
  if (!head.some((line) => line.startsWith('\f'))) return;
  function* findPages(): Generator<Mark> {
    for (let page = 1, start = 0; start >= 0 && start < text.length - 2; page++) {
      const label = `Page ${page}: ${lineAt(text, start).trim().slice(0, 40)}`;
      yield { name: `Page ${page}`, label, start, level: 0 };
      start = text.indexOf('\f', start + 1);
    }
  }
  return { of: 'heading', sections: sectionsOf(text, findPages()) };
};
