// How bad a line of a log sounds.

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
    /\b(?:FATAL|CRITICAL|CRIT|PANIC|SEVERE|EMERG|ERROR|ERR|FAIL|FAILED|FAILURE|Traceback)\b/,
    /\b(?:[Ff]atal|[Pp]anic|[Ee]rror|[Ff]ailed)(?:[:\][!]| TS\d|\s\s)|\[(?:crit|emerg|alert)\]/,
    /(?:level|severity|status)\W{1,3}(?:error|fatal)/,
    /\w(?:Error|Exception)(?::| in thread|$)|[Oo]ut of memory|[Ss]egmentation fault/,
    /^\s*(?:not ok|×)|[✗✖✘❌]|\b[1-9]\d* (?:failed|failing|errors)\b|\D[1-9]\d* error\b/,
    /HTTP\/[\d.]+" 5\d\d\b|status=5\d\d\b/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

/** Not as part of a name or a path, and not after a count of none. */
const TROUBLE =
  /(?<![\w/.-]|\b(?:0|no|without) )(?:errors?|fail(?:s|ed|ure|ing)?|fatal|panic|exception|crash(?:ed)?|denied|refused|unable|cannot|can't|could not|timed out|killed|aborted|corrupt\w*)(?![\w/-]|\.\w|[=:] ?(?:0|null|false)\b)/i;

const WARNING = /\bwarn(?:ing)?\b|HTTP\/[\d.]+" 4\d\d\b|status=4\d\d\b/i;

/** A test that passed may well have an error in its name. */
const PASSED = /^\s*(?:ok\b|[✓✔√]|PASS|--- PASS)|(?:\.\.\. ok|\bPASSED(?: +\[.*\])?)$/;

export function severityOf(line: string): Severity {
  if (PASSED.test(line)) return Severity.None;
  if (ERROR.test(line))
    return /\b(?:fatal|panic|crit(?:ical)?|emerg)\b/i.test(line) ? Severity.Fatal : Severity.Error;
  if (TROUBLE.test(line) && !/\bWARN(?:ING)?\b/.test(line)) return Severity.Trouble;
  return WARNING.test(line) ? Severity.Warning : Severity.None;
}
