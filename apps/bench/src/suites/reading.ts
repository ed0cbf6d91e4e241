import assert from 'node:assert/strict';
import { loadJq } from 'jq-wasm';
import { asText, DATA_SETS, logLines, MB, vega } from '../data';
import { readDownload } from '../downloads';
import { peers } from '../peers';
import { openReader, parseReply, REPLY_BYTES } from '../reader';
import { atLeast, atMost, type Row, rowOver, timeRatio } from '../row';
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
  { name: 'log 50 MB', isTuned: false, text: log(50 * MB), pattern: ' 899ms request=7' },
];

const TABLES = [
  { name: 'flights, 5 fields', isTuned: true, file: 'flights-20k' },
  { name: 'flights, 3 fields', isTuned: false, file: 'flights-200k' },
  { name: 'movies, 16 fields', isTuned: false, file: 'movies' },
];

const QUERIED = DATA_SETS.filter(({ name }) => name !== 'log 50 MB');
const PROGRAM = '[length, (map(length) | add)]';

export const readingRows: Row[] = [
  rowOver(
    TEXTS,
    'Literal `search_result`: time over a `Buffer.indexOf` loop',
    atMost(3),
    async (set) => {
      const { pattern } = set;
      const bytes = Buffer.from(set.text());
      const needle = Buffer.from(pattern);
      const count = (): number => {
        let total = 0;
        for (
          let at = bytes.indexOf(needle);
          at >= 0;
          at = bytes.indexOf(needle, at + needle.length)
        )
          total++;
        return total;
      };
      const read = await openReader(bytes.toString());
      assert.equal(parseReply(await read('search', { pattern })).receipt.total, count());
      const ms = await race({ ours: () => read('search', { pattern }), floor: count });
      return timeRatio(set, ms.ours, ms.floor);
    },
  ),

  rowOver(QUERIED, '`query_result`, warm: time over bare `jq-wasm`', atMost(1.2), async (set) => {
    const json = JSON.stringify(set.records());
    const jq = await loadJq();
    const read = await openReader(json);
    const bare = (): string => jq.raw(json, PROGRAM, ['-c']).stdout;
    assert.deepEqual(parseReply(await read('query', { jq: PROGRAM })).lines, [bare()]);
    const ms = await race({ ours: () => read('query', { jq: PROGRAM }), bare });
    return timeRatio(set, ms.ours, ms.bare);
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

  rowOver(
    // Beyond these, truncate-json takes minutes.
    DATA_SETS.slice(0, 8),
    'JSON text to a first page, indexed: speed over `truncate-json`',
    { better: 'higher' },
    async (set) => {
      const json = JSON.stringify(set.records());
      const ours = async (): Promise<string> => (await openReader(json))('expand', { limit: 1000 });
      const peer = (): string => peers.truncateJson(json, REPLY_BYTES).jsonString;
      for (const text of [await ours(), peer()]) assert(Buffer.byteLength(text) <= REPLY_BYTES);
      const ms = await race({ ours, peer });
      return timeRatio(set, ms.peer, ms.ours);
    },
  ),
];
