// Public data, as tools would return it.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, readDownload } from '../downloads';
import { JSON_FORMATS, NEARLY_JSON, TABLE_FORMATS } from '../formats';

export type Row = Record<string, unknown>;

/** The text of one of vega's CSV files, and its rows by column name. */
export function vegaCsv(name: string): { text: string; rows: Array<Record<string, string>> } {
  const text = readDownload(`vega-datasets/data/${name}.csv`);
  const [header = [], ...body] = text
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/));
  const rows = body.map((cells) =>
    Object.fromEntries(header.map((column, i) => [column, cells[i] ?? ''])),
  );
  return { text, rows };
}

export function writeAs(format: 'python' | 'markdown-table', rows: Row[]): string {
  return [...JSON_FORMATS, ...NEARLY_JSON, ...TABLE_FORMATS]
    .find((written) => written.format === format)
    ?.write(rows) as string;
}

export function writeTsv(rows: Row[]): string {
  return [Object.keys(rows[0] ?? {}), ...rows.map(Object.values)]
    .map((cells) => `${cells.join('\t')}\n`)
    .join('');
}

/** As `psql` draws a result. */
export function writePsql(rows: Array<Record<string, string>>): string {
  const columns = Object.keys(rows[0] ?? {}).map((name) => ({
    name,
    width: Math.max(name.length, ...rows.map((row) => row[name]?.length ?? 0)),
  }));
  const line = (cell: (name: string) => string): string =>
    columns.map(({ name, width }) => ` ${cell(name).padStart(width)} `).join('|');
  return [
    line((name) => name),
    columns.map(({ width }) => '-'.repeat(width + 2)).join('+'),
    ...rows.map((row) => line((name) => row[name] ?? '')),
    `(${rows.length} rows)\n`,
  ].join('\n');
}

/** What `git diff` prints, with these flags, for jQuery's source from 3.7.1 to 4.1.0. */
export function jqueryDiff(...flags: string[]): string {
  const cwd = mkdtempSync(join(CACHE, 'diff-'));
  try {
    cpSync(join(CACHE, 'node_modules/jquery-3/src'), join(cwd, 'a/src'), { recursive: true });
    cpSync(join(CACHE, 'node_modules/jquery/src'), join(cwd, 'b/src'), { recursive: true });
    const args = ['diff', '--no-index', '--no-prefix', '--no-renames', ...flags, 'a', 'b'];
    // The user's own settings could change the output.
    const env = { ...process.env, GIT_CONFIG_GLOBAL: '/dev/null' };
    const { stdout, stderr, status, error } = spawnSync('git', args, {
      cwd,
      env,
      encoding: 'utf8',
    });
    // Git exits with 1 when there are differences.
    if (status !== 1) throw error ?? new Error(stderr);
    return stdout;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
