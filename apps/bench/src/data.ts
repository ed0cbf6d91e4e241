import { DEFAULT_RESPONSE_BYTES } from '@x/evidence-stream';
import { readDownload } from './downloads';

export const MB = 1_000_000;

export interface DataSet {
  name: string;
  /** Profiled while tuning. The others show whether the gains carry over. */
  isTuned: boolean;
  /** Made on demand, so that one set does not weigh on the garbage collection of another. */
  records(): unknown[];
}

type Row = Record<string, unknown>;

export const vega = (name: string): string => readDownload(`vega-datasets/data/${name}.json`);
export const flights = (): Row[] => JSON.parse(vega('flights-20k'));
const earthquakes = (): Row[] => JSON.parse(vega('earthquakes')).features;
const movies = (): Row[] => JSON.parse(vega('movies'));
const parse = <Value>(path: string): Value => JSON.parse(readDownload(path));
const emoji = (): Row[] => parse('emojibase-data/ja/data.json');

export const DATA_SETS: DataSet[] = [
  { name: 'flights 1 KB', isTuned: true, records: () => flights().slice(0, 12) },
  { name: 'movies 20 KB', isTuned: false, records: () => movies().slice(0, 50) },
  {
    name: 'jquery.min 80 KB',
    isTuned: true,
    records: () => detach(readDownload('jquery/dist/jquery.min.js').match(/.{1,2000}/gs) ?? []),
  },
  {
    name: 'jquery 300 KB',
    isTuned: true,
    records: () => detach(readDownload('jquery/dist/jquery.js').split('\n')),
  },
  { name: 'emoji 0.8 MB', isTuned: true, records: emoji },
  { name: 'earthquakes 1.2 MB', isTuned: true, records: earthquakes },
  { name: 'movies 1.3 MB', isTuned: false, records: movies },
  { name: 'flights 1.8 MB', isTuned: true, records: flights },
  { name: 'log 5 MB', isTuned: true, records: () => logLines(5 * MB) },
  { name: 'flights 10 MB', isTuned: false, records: () => JSON.parse(vega('flights-200k')) },
  { name: 'log 50 MB', isTuned: false, records: () => logLines(50 * MB) },
];

/** Deeply nested records, for the streams. */
export const NESTED_SETS: DataSet[] = [
  {
    name: 'countries 0.6 MB',
    isTuned: true,
    records: () => parse('world-countries/countries.json'),
  },
  {
    name: 'webhooks 3 MB',
    isTuned: true,
    records: () =>
      parse<Array<{ examples: Row[] }>>(
        '@octokit/webhooks-examples/api.github.com/index.json',
      ).flatMap((event) => event.examples),
  },
  { name: 'web specs 0.8 MB', isTuned: false, records: () => parse('web-specs/index.json') },
  { name: 'browser support 11 MB', isTuned: false, records: browserSupport },
];

/** One member of an interface is left out: it is larger than a page, so it cannot be packed. */
function browserSupport(): unknown[] {
  const { api } = parse<{ api: Record<string, Row> }>('@mdn/browser-compat-data/data.json');
  const members = Object.values(api).flatMap((face) => Object.values(face));
  return members.filter((member) => JSON.stringify(member).length < DEFAULT_RESPONSE_BYTES);
}

/** Data that comes in any size. */
export const SCALABLE: Array<Omit<DataSet, 'records'> & { records(bytes: number): unknown[] }> = [
  { name: 'flights', isTuned: true, records: (bytes) => repeatTo(flights(), bytes) },
  { name: 'log', isTuned: true, records: logLines },
  { name: 'movies', isTuned: false, records: (bytes) => repeatTo(movies(), bytes) },
  { name: 'earthquakes', isTuned: true, records: (bytes) => repeatTo(earthquakes(), bytes) },
  { name: 'emoji', isTuned: true, records: (bytes) => repeatTo(emoji(), bytes) },
];

/** What a tool would return for these records: lines of text, or JSON. */
export function asText(records: unknown[]): string {
  return typeof records[0] === 'string' ? records.join('\n') : JSON.stringify(records);
}

/** The same log on every run. */
export function logLines(bytes: number): string[] {
  const routes = ['/api/orders', '/api/users/me', '/health', '/api/search?q="red shoes"'];
  const lines: string[] = [];
  let seed = 1;
  for (let size = 0; size < bytes; ) {
    seed = (seed * 48271) % 2147483647;
    const time = new Date(1.8e12 + lines.length * 37).toISOString();
    const line = `${time} ${seed % 50 ? 'INFO' : 'WARN'} worker-${seed % 8} GET ${routes[seed % 4]} 200 ${seed % 900}ms request=${seed.toString(16)}`;
    lines.push(line);
    size += line.length + 1;
  }
  return detach(lines);
}

function repeatTo(records: Row[], bytes: number): Row[] {
  const count = Math.round((bytes / Buffer.byteLength(JSON.stringify(records))) * records.length);
  return detach(Array.from({ length: count }, (_, i) => records[i % records.length] as Row));
}

/** Fresh, flat values, as they would come from a parser. */
function detach<T>(records: T[]): T[] {
  return JSON.parse(JSON.stringify(records));
}
