// Source code or a schema. Indentation shows its definitions, so no language needs a grammar.
import type { TextFormat } from '../format';
import { eachLine, shareOf } from '../line-at';
import { type Mark, sectionsOf } from './outline';

/** A line that prose would hardly have. */
export const CODE_LINE =
  /[;{}([]$|\):$|^\s*[\w.$[\]"'-]+ ?[:+]?= ?\S|^\s*[\w.]+\(.*\)$|^\s*(?:import [\w{*"']|from \S+ import |(?:def|class|module) [\w.:]+(?:[(:]|$| <)|(?:end|fi|done)$|return\b)/;

const MODIFIERS = String.raw`^(?:(?:export|default|declare|pub(?:\(\w+\))?|public|private|protected|internal|static|abstract|final|sealed|data|async|unsafe|local|typedef) )*`;
/** What holds definitions, where a function holds statements. */
const CONTAINER = new RegExp(
  String.raw`${MODIFIERS}(?:class|interface|struct|trait|impl|namespace|module|mod|object|service|extension)[ <]\S|^describe\b|^extern "|^\(function\b`,
);
const KEYWORD = new RegExp(
  String.raw`${MODIFIERS}(?:(?:def|fn|fun|func|function\*?|sub) [\w$.(]+\S*(?:$| ?[({<]| \S+\))|(?:class|interface|trait|enum|type|message) [A-Z])|^export (?:const|let) |^CREATE `,
);
/** Words up to a bracket or an equals sign, as in `int main(` and `routes = {`. */
const SIGNATURE = /^[\w$#~][\w\s$<>[\]*&:,?]*[({]|^[\w$][\w\s$.:<>[\],]*=/;
/** A type, a name and parameters on one line, as in a header or an interface. */
const PROTOTYPE = /^\w[\w:<>,*& ]*[ *&]\w+ ?\(.*[;}]$/;
/** A declared constant, or a name in capitals with a value. One that only imports a module is none. */
const CONSTANT = new RegExp(
  String.raw`${MODIFIERS}(?:const [\w$]+|[A-Z][A-Z\d_]+)(?:: [^=]+)? ?=(?!=| ?(?:await import|require)\()`,
);
/** What comes before and after a name. A receiver or a test's title in brackets belongs to it. */
const BEYOND_NAME = new RegExp(
  String.raw`${MODIFIERS}|(?:(?<!^func )\((?!['"])| =| ?[{:]$|(?<=['"]), ).*`,
  'g',
);
const STATEMENT =
  /^(?:if|unless|else|elif|for|foreach|while|do|switch|case|try|catch|except|with|return|await|throw|raise|assert|print|new|echo|import|from|use|(?:export )?(?:type )?\{)(?!\w)/;
const COMMENT = /^\s*(?:#(?!\w+\()|\/[/*]|\*(?:[\s/]|$)|--)/;
/** At the indentation of a definition, these are still part of it. */
const CONTINUATION = /^(?:[)\]{}>]|end\b|where\b|\w+:$)/;
const MIN_CODE_SHARE = 0.2;

export const source: TextFormat = (text, head) => {
  const lines = head.filter((line) => !COMMENT.test(line));
  if (shareOf(lines, CODE_LINE) < MIN_CODE_SHARE) return;
  const sections = sectionsOf(text, findDefinitions(text));
  return sections.length > 0 ? { format: 'code', of: 'definition', sections } : undefined;
};

/** A definition's level is its indentation. */
function* findDefinitions(text: Buffer): Generator<Mark> {
  const open: Array<{ level: number; isContainer: boolean }> = [];
  let last = { code: '', level: 0, start: 0, end: 0 };
  let isInString = false;

  /** Only the line after it shows whether a line opens a block. */
  function judgeLast(opensBlock: boolean): Mark | undefined {
    const { code, level, start } = last;
    const isContainer = opensBlock && CONTAINER.test(code);
    const isMember = open.at(-1)?.isContainer ?? level === 0;
    const isBlock =
      isMember && (opensBlock ? SIGNATURE : PROTOTYPE).test(code) && !STATEMENT.test(code);
    const isDeclared = (opensBlock || isMember) && KEYWORD.test(code);
    if (!isContainer && !isBlock && !isDeclared && !(level === 0 && CONSTANT.test(code))) return;
    open.push({ level, isContainer });
    const label = ' '.repeat(open.length - 1) + code.replace(/\s*[{:(]$/, '');
    return { name: code.replace(BEYOND_NAME, '').trim() || code, label, start, level };
  }

  for (const { source: line, start, end } of eachLine(text)) {
    // The lines of a long string may be indented in any way.
    const wasInString = isInString;
    const whole = end - start > line.length + 1 ? text.toString('latin1', start, end) : line;
    if (whole.includes('"""') && whole.split('"""').length % 2 === 0) isInString = !isInString;
    if (wasInString) last.end = end;
    if (!line || wasInString || COMMENT.test(line)) continue;
    const code = line.trimStart();
    const level = line.length - code.length;
    const mark = judgeLast(level > last.level || code === '{');
    if (mark) yield mark;
    const ended = CONTINUATION.test(code) ? level + 1 : level;
    for (; (open.at(-1)?.level ?? -1) >= ended; open.pop())
      yield { name: '', start: last.end, level: ended };
    last = { code, level, start, end };
  }
  const mark = judgeLast(false);
  if (mark) yield mark;
}
