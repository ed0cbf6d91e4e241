// Results of kinds for which the downloads have no public sample. They are the same on every run.
import { createHash } from 'node:crypto';
import { flights } from '../data';

const times = <T>(length: number, make: (i: number) => T): T[] =>
  Array.from({ length }, (_, i) => make(i));
const hex = (seed: number, length: number): string =>
  createHash('sha256').update(String(seed)).digest('hex').slice(0, length);

export function bookings(): Array<{ booking: string; passenger: string; status: string }> {
  const source = flights();
  return times(50_000, (i) => {
    const row = source[i % source.length] as { delay: number };
    const status = row.delay > 15 ? 'late' : row.delay < -15 ? 'early' : 'on_time';
    return { booking: `BK${100_000 + i}`, passenger: `P${(i * 7919) % 1_000_003}`, status, ...row };
  });
}

export function settings(): Record<string, { value: string; locked: boolean }> {
  return Object.fromEntries(
    times(40_000, (i) => [`setting_${i}`, { value: `v${i * 7919}`, locked: i % 3 === 0 }]),
  );
}

export function accounts(): Array<{ id: bigint; owner: string }> {
  return times(20_000, (i) => ({ id: 9007199254740993n + BigInt(i), owner: `user_${hex(i, 6)}` }));
}

/** One page from an issue tracker, whose rows are mostly empty custom fields. */
export function issuePage(): { issues: object[]; nextPageToken: string; isLast: boolean } {
  const issues = times(100, (i) => ({
    key: `SHOP-${i + 1}`,
    self: `https://tracker.example/rest/api/issue/${10_000 + i}`,
    fields: {
      summary: `Checkout fails for basket ${hex(i, 8)}`,
      status: { name: ['Open', 'In Progress', 'Done'][i % 3] },
      assignee: { displayName: `Developer ${i % 11}` },
      ...Object.fromEntries(times(60, (n) => [`customfield_${10_000 + n}`, null])),
    },
  }));
  return { issues, nextPageToken: hex(-1, 48), isLast: false };
}

/** Cut down from what `kubectl get pods -o yaml` lists. */
export function pods(): Array<{ metadata: { name: string }; status: { phase: string } }> {
  return times(300, (i) => {
    const app = ['web', 'api', 'worker', 'search'][i % 4];
    return {
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: { labels: { app }, name: `${app}-${hex(i, 8)}`, namespace: 'shop' },
      spec: {
        containers: [
          {
            image: `registry.example/${app}:1.${i % 3}.0`,
            name: app,
            resources: { limits: { cpu: '500m', memory: '512Mi' } },
          },
        ],
        nodeName: `node-${i % 12}`,
      },
      status: {
        phase: { 88: 'Pending', 171: 'Failed', 254: 'Pending' }[i] ?? 'Running',
        podIP: `10.0.${i % 12}.${i % 250}`,
      },
    };
  });
}

/** What `pytest -v` prints, and the tests that failed. */
export function testRun(): { text: string; failed: string[] } {
  const areas = ['cart', 'orders', 'search', 'users', 'billing'];
  const verbs = ['create', 'update', 'delete', 'list', 'export', 'merge'];
  const tests = times(2000, (i) => ({
    name: `tests/test_${areas[Math.floor(i / 400)]}.py::test_${verbs[i % 6]}[${i % 400}]`,
    outcome: [412, 977, 1630].includes(i) ? 'FAILED' : 'PASSED',
  }));
  const failed = tests.filter(({ outcome }) => outcome === 'FAILED').map(({ name }) => name);
  const rule = (title: string): string => `${'='.repeat(25)} ${title} ${'='.repeat(25)}`;
  const text = [
    rule('test session starts'),
    `collected ${tests.length} items\n`,
    ...tests.map(({ name, outcome }, i) => `${name} ${outcome} [${Math.floor((i + 1) / 20)}%]`),
    rule('short test summary info'),
    ...failed.map((name) => `FAILED ${name} - assert 500 == 200`),
    rule(`${failed.length} failed, ${tests.length - failed.length} passed in 84.12s`),
  ].join('\n');
  return { text, failed };
}
