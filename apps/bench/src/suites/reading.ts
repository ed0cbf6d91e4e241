import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { asText, logLines, MB, vega } from '../data';
import { readDownload } from '../downloads';
import { openReader, parseReply } from '../reader';
import { atLeast, atMost, type Measurement, type Row, rowOver, timeRatio } from '../row';
import { openShell } from '../shell';
import { race } from '../timing';

const log = (bytes: number) => (): string => asText(logLines(bytes));
const jquery = (file: string) => (): string => readDownload(`jquery/dist/${file}`);

const TEXTS = [
  { name: 'log 1 KB', isTuned: false, text: log(1000), pattern: 'worker-3' },
  {
    name: 'jquery.min 80 KB',
    isTuned: false,
    text: jquery('jquery.min.js'),
    pattern: 'addEventListener',
  },
  { name: 'jquery 260 KB', isTuned: false, text: jquery('jquery.js'), pattern: 'function' },
  { name: 'log 5 MB', isTuned: true, text: log(5 * MB), pattern: 'WARN' },
  { name: 'log 50 MB', isTuned: true, text: log(50 * MB), pattern: ' 899ms request=7' },
];

const LARGE_TEXTS = [
  { name: '5 MB, a common word', isTuned: true, text: log(5 * MB), pattern: 'orders' },
  { name: '50 MB, a common word', isTuned: true, text: log(50 * MB), pattern: 'orders' },
  { name: '50 MB, a rare phrase', isTuned: true, text: log(50 * MB), pattern: ' 899ms request=7' },
];

const RANKED = [
  {
    name: 'jquery, repeated',
    isTuned: false,
    text: () => jquery('jquery.js')().repeat(5).slice(0, MB),
    words: 'stop running animations',
  },
  {
    name: 'movies',
    isTuned: false,
    text: () => JSON.stringify(JSON.parse(vega('movies')).slice(0, 2500)),
    words: 'spielberg dinosaur park',
  },
];

const TABLES = [
  { name: 'flights, 5 fields', isTuned: true, file: 'flights-20k' },
  { name: 'flights, 3 fields', isTuned: false, file: 'flights-200k' },
  { name: 'movies, 16 fields', isTuned: false, file: 'movies' },
];

async function raceGrep(set: (typeof TEXTS)[number]): Promise<Measurement> {
  const { pattern } = set;
  const text = set.text();
  const folder = mkdtempSync(join(tmpdir(), 'bench-'));
  const file = join(folder, 'result');
  writeFileSync(file, text);
  // Like a page of hits, this gives the exact count and the first 30 with their line numbers.
  const script = 'grep -oF -e "$1" "$2" | wc -l; grep -nF -m 30 -e "$1" "$2" | cut -c 1-240';
  const shell = openShell();
  try {
    const grep = (): Promise<string> => shell.run(script, pattern, file);
    const read = await openReader(text);
    const { total } = parseReply(await read('search', { pattern })).receipt;
    assert.equal(total, Number.parseInt(await grep(), 10));
    const ms = await race({ ours: () => read('search', { pattern }), grep });
    return timeRatio(set, ms.grep, ms.ours);
  } finally {
    shell.close();
    rmSync(folder, { recursive: true });
  }
}

export const readingRows: Row[] = [
  rowOver(TEXTS, 'Literal `search_result`: speed over `grep` on a file', atLeast(2), raceGrep),

  rowOver(
    LARGE_TEXTS,
    'Literal `search_result` in 5 to 50 MB: speed over `grep`',
    { ...atLeast(1), onEverySetFromBytes: 0 },
    raceGrep,
  ),

  rowOver(RANKED, 'First ranked search of 1 MB: time over 300 ms', atMost(1), async (set) => {
    const text = set.text();
    const search = async (): Promise<void> => {
      const read = await openReader(text);
      const { receipt, lines } = parseReply(await read('search', { pattern: set.words }));
      assert(receipt.total === 0 && lines.length > 0);
    };
    return timeRatio(set, (await race({ search })).search, 300);
  }),

  rowOver(TABLES, 'Flat rows per byte of a page, over compact JSON', atLeast(2), async (set) => {
    const json = vega(set.file);
    const rows: object[] = JSON.parse(json);
    const read = await openReader(json);
    const { receipt, lines, text } = parseReply(await read('expand', { limit: 100 }));
    const shown = rows.slice(0, receipt.shown);
    assert.deepEqual(
      lines.map((line) => JSON.parse(line)),
      shown.map(Object.values),
    );
    const [plain, page] = [Buffer.byteLength(JSON.stringify(shown)), Buffer.byteLength(text)];
    const detail = `${plain} bytes / ${page} bytes for ${receipt.shown} rows`;
    return { set: set.name, isTuned: set.isTuned, ratio: plain / page, detail };
  }),
];
