// How the commands write for a person. Tool names come from servers, and may hold anything.
import prettyBytes from 'pretty-bytes';

/** Characters that a terminal would act on instead of showing. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Writes control characters as JSON escapes, except for those in `allowed`. */
export function escapeControls(text: string, allowed = ''): string {
  return text.replace(CONTROLS, (character) =>
    allowed.includes(character)
      ? character
      : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function formatJson(value: unknown): string {
  return `${escapeControls(JSON.stringify(value, null, 2), '\n')}\n`;
}

/** Aligns all columns but the last, which is for names: their width on screen is not known. */
export function formatTable(aligns: Array<'left' | 'right'>, rows: string[][]): string {
  const widths = aligns.map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  const pad = (cell: string, column: number): string =>
    aligns[column] === 'right'
      ? cell.padStart(widths[column] ?? 0)
      : cell.padEnd(widths[column] ?? 0);
  return rows.map((row) => `${escapeControls(row.map(pad).join('  '))}\n`).join('');
}

export function formatBytes(bytes: number): string {
  return prettyBytes(bytes, { binary: true });
}

/** Local time, to the minute. */
export function formatTime(time: Date): string {
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace('T', ' ');
}

export function formatResults(count: number, bytes: number): string {
  return `${count} ${count === 1 ? 'result' : 'results'} (${formatBytes(bytes)})`;
}
