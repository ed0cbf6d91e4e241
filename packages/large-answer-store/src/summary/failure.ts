// Finds where an answer reports a failure, since a summary that leaves that out reads as a success. A
// wrong guess costs only some room: the summary shows the place, and makes no claim about it.

/** Prose says "no error", so a word in lower case counts only as a label or as a status. */
const FAILURE =
  /ERROR|FATAL|FAIL|PANIC|CRITICAL|(?:[Ee]rror|[Ff]atal|panic|Exception)[:[]|(?:level|status)"?[=:] ?"?(?:error|fatal|fail)|not ok \d/;

const FAILED_STATE = /^(?:fail|err|fatal|crit|crash|reject|time[d_ ]*out)/i;

/** The fields in which a record tells its outcome, and the values that mean a failure. */
const OUTCOMES: Array<[key: RegExp, isFailure: (value: unknown) => boolean]> = [
  [/^(?:ok|success|succeeded|passed)$/i, (value) => value === false],
  [
    /^(?:is_?)?(?:errors?|failed|failures?|exit_?code)$/i,
    (value) => (Array.isArray(value) ? value.length > 0 : Boolean(value)),
  ],
  [
    /(?:status|state|result|outcome|conclusion|level|severity)(?:_?code)?$/i,
    // A number is taken for an HTTP status.
    (value) =>
      typeof value === 'string'
        ? FAILED_STATE.test(value)
        : typeof value === 'number' && value >= 400,
  ],
];

/** A longer list is too large to keep by default, and has to be refused quickly. */
const MAX_ITEMS = 2 ** 24;

/** The position of the first failure that a text reports, or -1. */
export function findFailure(text: string): number {
  return text.search(FAILURE);
}

/** The index of the first item that reports a failure, or -1. */
export function findFailedItem(items: readonly unknown[]): number {
  try {
    return items.length > MAX_ITEMS ? -1 : items.findIndex(failureTestFor(items[0]));
  } catch {
    // A getter threw. The list is still shown, by its first item.
    return -1;
  }
}

/** Reading every field would double the time that storing takes, so the first item says which to read. */
function failureTestFor(first: unknown): (item: unknown) => boolean {
  const keys = ['error', ...(typeof first === 'object' && first ? Object.keys(first) : [])];
  const checks = OUTCOMES.flatMap(([name, isFailure]) =>
    keys.filter((key) => name.test(key)).map((key) => ({ key, isFailure })),
  );
  return (item) => {
    if (typeof item === 'string') return FAILURE.test(item);
    if (typeof item !== 'object' || item === null) return false;
    const fields = item as Record<string, unknown>;
    return item instanceof Error || checks.some(({ key, isFailure }) => isFailure(fields[key]));
  };
}
