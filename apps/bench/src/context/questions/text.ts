import { logLines, MB } from '../../data';
import { readDownload } from '../../downloads';
import { testRun } from '../generated-results';
import { jqueryDiff } from '../public-results';
import { grep, onOneLine, type Question, query, sideBySide } from '../question';

export function textQuestions(): Question[] {
  return [...aboutLogs(), ...aboutADiff(), aboutMarkdown(), aboutSource()];
}

/** The index of the first line that starts with `first`, and of the next that starts with `next`. */
function span(lines: string[], first: string, next: string): [start: number, end: number] {
  const start = lines.findIndex((line) => line.startsWith(first));
  return [start, lines.findIndex((line, i) => i > start && line.startsWith(next))];
}

/** A passage is shown if each of its lines is. */
const passage = (lines: string[]): string[] => lines.map((line) => line.trim()).filter(Boolean);

function aboutLogs(): Question[] {
  const error = 'ERROR worker-5 disk quota exceeded on /var/spool';
  const log = logLines(5 * MB);
  log[Math.floor(log.length * 0.6)] = `2027-01-15T08:22:41.118Z ${error}`;
  const results = [log.join('\n')];
  const slow = log
    .map((line) => line.split(' '))
    .filter((words) => words[4] === '/api/orders' && Number.parseInt(`${words[6]}`, 10) >= 800);
  const { text, failed } = testRun();
  return [
    {
      title: 'What error did the service report?',
      format: 'Log',
      results,
      answer: [error],
      stated: [onOneLine(error)],
      ours: { tool: 'search_result', args: { pattern: 'ERROR' } },
      shell: (file) => `grep ERROR ${file}`,
      deepagents: grep('ERROR'),
    },
    {
      title: 'How many /api/orders calls took 800+ ms?',
      format: 'Log',
      results,
      answer: [slow.length],
      ours: query('map(select(test("/api/orders ... ([89]..|\\\\d{4,})ms")))|length'),
      shell: (file) => `awk '$5=="/api/orders"&&$7+0>=800' ${file}|wc -l`,
    },
    {
      title: 'Which tests failed?',
      format: 'Test output',
      results: [text],
      answer: failed,
      stated: failed.map((name) => onOneLine('FAILED', name)),
      ours: query('.[]|select(test("^FAILED"))'),
      shell: (file) => `grep ^FAILED ${file}`,
      deepagents: grep('FAILED tests'),
    },
  ];
}

function aboutADiff(): Question[] {
  const results = [jqueryDiff()];
  const files = jqueryDiff('--numstat').trimEnd().split('\n').length;
  const lines = results.join('').split('\n');
  const [start, end] = span(lines, 'diff --git a/src/wrap.js', 'diff ');
  return [
    {
      title: 'How many files does the diff change?',
      format: 'Diff',
      results,
      answer: [files],
      stated: [sideBySide(files, 'files')],
      ours: query('map(select(test("^diff")))|length'),
      shell: (file) => `grep -c ^diff ${file}`,
      deepagents: { literals: ['diff --git'], mode: 'count' },
    },
    {
      title: 'What changed in src/wrap.js?',
      format: 'Diff',
      results,
      answer: passage(lines.slice(start, end).filter((line) => /^[+-]/.test(line))),
      ours: query('join("\\n")|split("\\ndiff")[]|select(test("b/src/wrap.js"))'),
      shell: (file) => `sed -n '/^diff.*src.wrap.js/,/^diff/p' ${file}`,
      deepagents: grep('+++ b/src/wrap.js', [1, end - start - 4]),
    },
  ];
}

function aboutMarkdown(): Question {
  const text = readDownload('ajv-6/README.md');
  const lines = text.split('\n');
  const [start, end] = span(lines, '## ReDoS attack', '#');
  const headings = [start, end].map((index) => onOneLine(index + 1, lines[index] as string));
  return {
    title: 'What does the manual say about ReDoS attacks?',
    format: 'Markdown',
    results: [text],
    answer: passage(lines.slice(start + 1, end)),
    ours: (view) =>
      headings.every((heading) => heading.test(view))
        ? { tool: 'expand_result', args: { offset: start, limit: end - start } }
        : query('join("\\n")|split("\\n#")[]|select(test("^#* ReDoS"))'),
    shell: (file) => `sed -n '/^#.*ReDoS/,/^#/p' ${file}`,
    deepagents: grep('# ReDoS', [0, end - start - 1]),
  };
}

function aboutSource(): Question {
  const text = readDownload('jquery/dist/jquery.js');
  const lines = text.split('\n');
  const [start, end] = span(lines, '\tisPlainObject: function', '\t},');
  // No contender has been shown how the function is declared, or how long it is.
  const [declaration, length] = ['isPlainObject ?[:=]|function isPlainObject', 30];
  return {
    title: 'How does isPlainObject work?',
    format: 'Source code',
    results: [text],
    answer: passage(lines.slice(start, end)),
    ours: query(`.[map(test("${declaration}"))|index(true):][:${length + 1}]|join("\\n")`),
    shell: (file) => `grep -EA${length} '${declaration}' ${file}`,
    deepagents: grep('isPlainObject:', [0, length]),
  };
}
