import { flights, logLines, MB, vega } from '../data';

/** A question about one file, and the shortest way that each contender has to answer it. */
export interface Question {
  title: string;
  text: string;
  /** The question is answered if, for each of these, the replies show it. */
  evidence: Array<string | RegExp>;
  ours: { tool: string; args: Record<string, unknown> };
  /** Literals for deepagents' `grep`. With `lines`, it then reads that many around the match. */
  grep: { patterns: string[]; mode: 'content' | 'count'; lines?: number };
}

export function makeQuestions(): Question[] {
  const source = flights();
  const rows = Array.from({ length: 50_000 }, (_, i) => {
    const row = source[i % source.length] as { delay: number };
    const status = row.delay > 15 ? 'late' : row.delay < -15 ? 'early' : 'on_time';
    return { booking: `BK${100_000 + i}`, passenger: `P${(i * 7919) % 1_000_003}`, status, ...row };
  });
  const wanted = rows[31_337] as (typeof rows)[number];
  const indented = JSON.stringify(rows, null, 2);
  const statuses = ['early', 'late', 'on_time'];

  const log = logLines(5 * MB);
  log[Math.floor(log.length * 0.6)] =
    '2027-01-15T08:22:41.118Z ERROR worker-5 disk quota exceeded on /var/spool';

  const settings = Array.from({ length: 40_000 }, (_, i) => [
    `setting_${i}`,
    { value: `v${i * 7919}`, locked: i % 3 === 0 },
  ]);
  const accounts = Array.from(
    { length: 20_000 },
    (_, i) => `{"id":${9007199254740993n + BigInt(i)},"owner":"user_${i}"}`,
  );

  return [
    {
      title: 'One record among 50,000',
      text: indented,
      evidence: [wanted.passenger],
      ours: { tool: 'query_result', args: { jq: `.[] | select(.booking == "${wanted.booking}")` } },
      grep: { patterns: [wanted.booking], mode: 'content', lines: 10 },
    },
    {
      title: 'Count and group them',
      text: indented,
      evidence: statuses.map(
        (status) => new RegExp(`\\b${rows.filter((row) => row.status === status).length}\\b`),
      ),
      ours: {
        tool: 'query_result',
        args: { jq: 'group_by(.status) | map({(.[0].status): length}) | add' },
      },
      grep: { patterns: statuses.map((status) => `"status": "${status}"`), mode: 'count' },
    },
    {
      title: 'The one error in a 5 MB log',
      text: log.join('\n'),
      evidence: ['disk quota exceeded'],
      ours: { tool: 'search_result', args: { pattern: 'ERROR' } },
      grep: { patterns: ['ERROR'], mode: 'content' },
    },
    {
      title: 'A value in 2 MB of one-line JSON',
      text: JSON.stringify(Object.fromEntries(settings)),
      evidence: [`"v${23_456 * 7919}"`],
      ours: { tool: 'search_result', args: { pattern: '"setting_23456"' } },
      grep: { patterns: ['"setting_23456"'], mode: 'content' },
    },
    {
      title: "A sibling of GeoJSON's features",
      text: vega('earthquakes'),
      evidence: ['USGS All Earthquakes, Past Week'],
      ours: { tool: 'query_result', args: { jq: '.metadata.title' } },
      grep: { patterns: ['"metadata"'], mode: 'content' },
    },
    {
      title: 'A row by its 64-bit id',
      text: `[\n${accounts.join(',\n')}\n]`,
      evidence: ['{"id":9007199254753337,"owner":"user_12344"}'],
      ours: { tool: 'query_result', args: { jq: '.[] | select(.id == 9007199254753337)' } },
      grep: { patterns: ['9007199254753337'], mode: 'content' },
    },
  ];
}

export function isAnswered({ evidence }: Question, replies: string[]): boolean {
  const seen = replies.join('\n');
  return evidence.every((part) =>
    typeof part === 'string' ? seen.includes(part) : part.test(seen),
  );
}
