import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadJq } from 'jq-wasm';
import { DATA_SETS, flights, MB, SCALABLE } from '../data';
import { openReader, parseReply } from '../reader';
import { atLeast, atMost, type Measurement, type Row, rowOver, timeRatio } from '../row';
import { race } from '../timing';

const QUERIED = DATA_SETS.filter(({ name }) => name !== 'log 50 MB');
/** A `def` is never rewritten, so jq gets all of the input and the row shows what is added around it. */
const WHOLE_PROGRAM = 'def size: length; [size, (map(size) | add)]';

/** The rows lie under `.rows`, or a level deeper under `.data.rows`. */
const PATH_PROGRAMS: Record<string, string[]> = {
  flights: ['.total', '.rows | length', '.rows[-1]', '.rows | map(.delay) | add'],
  movies: ['.rows[100:103]', '.rows[7] | keys', '.rows | max_by(."US Gross").Title'],
  earthquakes: ['.data.rows | length', '.data.rows[9000].properties.place'],
  emoji: ['.data.rows[-2:] | map(.label)'],
};

const MILLION_PROGRAMS = {
  count: 'length',
  filter: 'map(select(.delay > 300 and .origin == "BMI")) | length',
  sum: 'map(.delay) | add',
  'find by id': '.[] | select(.id == 765432)',
  'count by a field': 'group_by(.origin) | map({origin: .[0].origin, count: length})',
};

export const queryRows: Row[] = [
  rowOver(QUERIED, '`query_result`, warm: time over bare `jq-wasm`', atMost(1.2), async (set) => {
    const json = JSON.stringify(set.records());
    const jq = await loadJq();
    const read = await openReader(json);
    const ours = (): Promise<string> => read('query', { jq: WHOLE_PROGRAM });
    const bare = (): string => jq.raw(json, WHOLE_PROGRAM, ['-c']).stdout;
    assert.deepEqual(parseReply(await ours()).lines, [bare()]);
    const ms = await race({ ours, bare }, 3);
    return timeRatio(set, ms.ours, ms.bare);
  }),
  {
    title: 'A query that starts with a path, on 20 MB: speed over native jq 1.8',
    goal: atLeast(3),
    async *measure() {
      for (const { name, records } of SCALABLE) {
        const programs = PATH_PROGRAMS[name];
        if (!programs) continue;
        const rows = records(20 * MB);
        const page = { rows, total: rows.length };
        const json = JSON.stringify(programs[0]?.startsWith('.data') ? { data: page } : page);
        const named = programs.map((program) => [
          `${name}, ${program.replaceAll(' | ', ' then ')}`,
          program,
        ]);
        yield* againstNative(json, Object.fromEntries(named), { rounds: 3, isTuned: false });
      }
    },
  },
  {
    title: 'Five questions on a million rows: speed over native jq 1.8',
    goal: atLeast(2),
    measure() {
      const real = flights();
      const rows = Array.from({ length: 1_000_000 }, (_, id) => {
        const { delay, origin, distance } = real[id % real.length] as Record<string, unknown>;
        return { id, delay, origin, distance };
      });
      return againstNative(JSON.stringify(rows), MILLION_PROGRAMS, { rounds: 1, isTuned: true });
    },
  },
];

/** Each run takes up to seconds, so there are few rounds, and each contender's quickest counts. */
async function* againstNative(
  json: string,
  programs: Record<string, string>,
  { rounds, isTuned }: { rounds: number; isTuned: boolean },
): AsyncIterable<Measurement> {
  requireNativeJq();
  const folder = mkdtempSync(join(tmpdir(), 'bench-jq-'));
  try {
    const file = join(folder, 'input.json');
    writeFileSync(file, json);
    const read = await openReader(json);
    // This starts the thread, which then serves every query.
    await read('query', { jq: '1' });
    for (const [name, jq] of Object.entries(programs)) {
      const best = { ours: Infinity, native: Infinity };
      for (let round = 0; round < rounds; round++) {
        const start = performance.now();
        const reply = await read('query', { jq });
        const middle = performance.now();
        const output = execFileSync('jq', ['-c', jq, file], { encoding: 'utf8' });
        best.native = Math.min(best.native, performance.now() - middle);
        best.ours = Math.min(best.ours, middle - start);
        assert.equal(parseReply(reply).lines.join('\n'), output.trim());
      }
      yield timeRatio({ name, isTuned }, best.native, best.ours);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function requireNativeJq(): void {
  const version = spawnSync('jq', ['--version'], { encoding: 'utf8' }).stdout?.trim();
  if (version?.startsWith('jq-1.8')) return;
  throw new Error(
    `This row needs jq 1.8 on the PATH, and found ${version || 'no jq'}. Install it from https://jqlang.org/download, or with \`micromamba create -n jq -c conda-forge jq=1.8\`.`,
  );
}
