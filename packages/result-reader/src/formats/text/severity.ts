// How bad a line of a log sounds.
import { clipText, decodeText, utf8Bytes } from '@x/budget-core';
import { lineEnd } from '@x/budget-core/internal';
import { lineAt, MAX_LINE_BYTES } from '../line-at';

export enum Severity {
  None,
  Warning,
  /** It speaks of an error, in words that may also be harmless. */
  Trouble,
  Error,
  Fatal,
}

const ERROR = new RegExp(
  [
    /(?<![\w/-])(?:FATAL|CRITICAL|CRIT|PANIC|SEVERE|EMERG|ERROR|ERR|FAIL|FAILED|FAILURE|Traceback)\b(?!\.\w|\/)/,
    /\b(?:[Ff]atal|[Pp]anic|[Ee]rror|[Ff]ailed)(?:[:\][!]| TS\d|\s\s)|\[(?:crit|emerg|alert)\]/,
    /(?:level|severity|status)\W{1,3}(?:error|fatal)/,
    /\w(?:Error|Exception)(?::| \[\w+\]:| in thread|$)|[Oo]ut of memory|[Ss]egmentation fault/,
    /^\s*(?:not ok|×)|[✗✖✘❌]|\b[1-9]\d* (?:failed|failing|errors)\b|\D[1-9]\d* error\b/,
    /HTTP\/[\d.]+" 5\d\d\b|status=5\d\d\b/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

/** Not as part of a name or a path, and not after a count of none. */
const TROUBLE =
  /(?<![\w/.-]|\b(?:0|no|without) )(?:errors?|fail(?:s|ed|ure|ing)?|fatal|panic|exception|crash(?:ed)?|denied|refused|unable|cannot|can't|could not|timed out|killed|aborted|corrupt\w*)(?![\w/-]|\.\w|[=:] ?(?:0|null|false)\b)/i;

/** The names of system errors. They are listed because `EXISTS` and `ELSE` look the same. */
const ERRNO =
  /(?<![\w/.-])E(?:PERM|NOENT|SRCH|IO|NXIO|NOEXEC|BADF|CHILD|NOMEM|ACCES|FAULT|BUSY|EXIST|XDEV|NODEV|NOTDIR|ISDIR|INVAL|[NM]FILE|NOTTY|TXTBSY|FBIG|NOSPC|S?PIPE|ROFS|RANGE|DEADLK|NAMETOOLONG|NOSYS|NOTEMPTY|LOOP|OVERFLOW|NOTSUP|OPNOTSUPP|ADDR(?:INUSE|NOTAVAIL)|(?:NET|HOST)(?:DOWN|UNREACH)|CONN(?:ABORTED|RESET|REFUSED)|NOTCONN|NOBUFS|TIMEDOUT|STALE|DQUOT|NOTFOUND|AI_AGAIN)\b/;

/** What the system and the shell call them. */
const SYSTEM_PHRASE =
  /no such (?:file|device|process|host)|command not found|not permitted|no space left|(?:is|not) a directory|read-only file system|too many open files|already in use|connection reset|broken pipe|is unreachable|no route to host|invalid argument|bad file descriptor|input\/output error|quota exceeded|core dumped|错误|失败|异常|エラー|失敗/i;

const BAD_EXIT =
  /\b(?:exit(?:ed)?(?: with)?(?: exit)?(?:[ _](?:code|status))?|(?:error|return) code|non-zero code)[ :=(]+-?[1-9]|\bkilled by\b|\*\*\* .{0,200}Error [1-9]/i;

const WARNING = /\bwarn(?:ing)?\b|HTTP\/[\d.]+" 4\d\d\b|status=4\d\d\b/i;

/** A test that begins or has passed. It may well have an error in its name. */
export const TEST_PROGRESS: RegExp =
  /^\s*(?:ok\b|[✓✔√▶]|PASS|--- PASS|# Subtest:)|(?:\.\.\. ok|\bPASSED(?: +\[.*\])?)$/;

/** How far back from an error word to look for the start of that word, as in `TypeError`. */
const WORD_CHARS = 30;

/**
 * The line at `start` in at most `MAX_LINE_BYTES`: its beginning or, if it speaks of an error only
 * later, half of its beginning and then that error.
 */
export function logLineAt(text: Buffer, start: number): string {
  const beginning = lineAt(text, start);
  const end = lineEnd(text, start);
  if (end - start <= MAX_LINE_BYTES || TEST_PROGRESS.test(beginning)) return beginning;
  const line = decodeText(text, start, end).trimEnd();
  const at = errorPosition(line);
  const before = line.slice(0, Math.max(0, at));
  const half = MAX_LINE_BYTES / 2 - 1;
  if (utf8Bytes(before) <= half) return beginning;
  const word = /\w*$/.exec(before.slice(-WORD_CHARS))?.[0];
  return `${clipText(before, half)} ${clipText(word + line.slice(at), half)}`;
}

export function severityOf(line: string): Severity {
  if (TEST_PROGRESS.test(line)) return Severity.None;
  if (ERROR.test(line))
    return /\b(?:fatal|panic|crit(?:ical)?|emerg)\b/i.test(line) ? Severity.Fatal : Severity.Error;
  if (findTrouble(line) && !/\bWARN(?:ING)?\b/.test(line)) return Severity.Trouble;
  return WARNING.test(line) ? Severity.Warning : Severity.None;
}

export function isBadExit(line: string): boolean {
  return BAD_EXIT.test(line);
}

/** Where a line says that it is an error, or -1. */
export function errorPosition(line: string): number {
  return (ERROR.exec(line) ?? findTrouble(line))?.index ?? -1;
}

/** The word that makes a line an error, such as `FAILED`. */
export function kindOfError(line: string): string {
  return (ERROR.exec(line) ?? findTrouble(line))?.[0].replace(/\d+/g, '') ?? '';
}

function findTrouble(line: string): RegExpExecArray | null {
  return ERRNO.exec(line) ?? TROUBLE.exec(line) ?? SYSTEM_PHRASE.exec(line) ?? BAD_EXIT.exec(line);
}
