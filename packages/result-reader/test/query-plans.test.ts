import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Entry, encodeText } from '@x/budget-core';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { evaluate } from '../src/query/evaluate';
import { jqSupplier } from '../src/query/jq/jq';
import { entryOf, json, times } from './fixtures';
import { others, queries } from './programs';

const getJq = jqSupplier(() =>
  readFileSync(createRequire(import.meta.url).resolve('jq-wasm/jq.wasm')),
);

/** As in a store, half a surrogate pair is kept. */
const stored = (text) => new Entry('tool', encodeText(text));

/** A query's outcome, and how many bytes of data jq was given for it. */
async function run({ input, program, other = undefined }, maxPlainBytes, batchBytes = 100) {
  const jq = await getJq();
  let givenBytes = 0;
  const { runCount } = jq;
  const counted = (bytes) => {
    givenBytes += bytes?.length ?? 0;
    return bytes;
  };
  const counting = {
    run: (code, { flags, input, serve } = {}) =>
      jq.run(code, { flags, input: counted(input), serve: serve && ((id) => counted(serve(id))) }),
  };
  const evaluation = { program, input: stored(input), other: other && stored(other) };
  const sizes = { maxPlainBytes, batchBytes };
  const { exitCode, output, errors } = await evaluate(evaluation, async () => counting, sizes);
  const outcome = exitCode === 0 ? { output: `${output}` } : { errors };
  return { outcome, givenBytes, runCount: jq.runCount - runCount };
}

async function expectSame(query, batchBytes?) {
  const [plain, planned] = [await run(query, Infinity), await run(query, 0, batchBytes)];
  expect(planned.outcome).toEqual(plain.outcome);
  return planned;
}

it('gives the outputs and the errors that jq gives on the whole input', async () => {
  await fc.assert(
    fc.asyncProperty(queries, others, fc.constantFrom(1, 80, 9999), async (query, other, batch) => {
      await expectSame({ ...query, other }, batch);
    }),
    { numRuns: 800 },
  );
});

it.each([
  // The first `map` fails on a later row than what follows it does, or than that stops at.
  ['[{"a":"x"},1]', 'map(.a) | map(. + 1)'],
  ['[{"a":"x"},{"a":1},2]', 'map(.a) | add'],
  ['[{"a":1},2]', 'map(.a) | first'],
  ['[{"a":1},2]', 'map(.a) | first(.[]), any'],
  ['[{"a":"x"},2]', 'map(.a) | group_by(-.) | length'],
  ['[{"a":1},2]', 'first(.[] | .a)'],
  // An error shows members that the program does not name.
  ['[{"a":1,"b":2}]', '.[] | select(.a == 1) | . + 1'],
  ['{"k":{"a":1,"b":2}}', 'group_by(.a) | length'],
  ['[{"a":1,"b":2}]', 'reduce .[] as $row ({}; $row.a = 1)'],
  ['[{"a":1},{"a":1}]', '.[0] as $first | .[1] | path($first)'],
  ['{"a":1,"b":2,"\\u0061":3}', 'length, keys_unsorted, [.[]], .a, to_entries'],
  ['{"😀":1,"\uffff":2,"\x7f":3,"Z":4}', 'keys'],
  ['{"a":"[1,2]","b":{"c":1}}', '.a[0:2], .a[0]?, .none.x[3], (.b[0:1])?, .b[0]'],
  ['[-1,-1,4,-1]', 'group_by(sqrt) | map(length)'],
  ['[9007199254740993,9007199254740992]', 'sort, min, map(select(. == 9007199254740993))'],
  ['[1.10,null]', 'add'],
  ['[0.1,0.2,-0.3]', 'add'],
  ['[]', '-length, add, min, last, group_by(.)'],
  ['[1,2]', '1 as $x | map(. + $x) | 5 as $x | add'],
  ['[1,2]', 'length # \\\n + 1'],
  ['[1,2]', 'length, input_line_number, $__loc__, [inputs]'],
  ['[1,2]', 'map(nothing) | empty'],
  // Half a surrogate pair is one U+FFFD, whether or not it is escaped.
  ['["x\ud83d","x\\ud83d","x\ufffd"]', 'unique, map(select(. == "x\\ufffd"))'],
  ['{"x\ud83d":1,"x\\ud83d":2,"y\ud83d":3}', 'length, keys, .["y\\ufffd"]'],
  ['[{"x\ud83d":1}]', 'map(.["x\\ufffd"]), map(.["x\\ufffd"] + 1)'],
  // A computed number is compared with a literal as a double.
  ['[9007199254740993,"9007199254740992"]', 'group_by(numbers // tonumber + 0) | length'],
  ['[1e1000,null]', 'sort_by(. // infinite)'],
  ['[1,2]', 'map(select(. * 2 > 9)) | -length'],
  // jq negates an index of 0 to -0, and a 0 in the data to 0.
  ['[0,2]', 'keys | map(-.)'],
  ['{"a":[0,2]}', '[.a | to_entries[] | -.key, -.value]'],
  ['[0,2]', 'to_entries | sort_by(-.key | tostring), map({at: .key} | -.at)'],
  ['[1,2]', 'reduce .[]? as $x (0, 10; . + $x)'],
  ['[1,2]', 'foreach .[]? as $x ({n: range(2)}; .n += $x)'],
])('on %s, answers %s as jq does', async (input, program) => {
  await expectSame({ input, program });
});

const orders = json({
  total: 2000,
  rows: times(2000, (id) => ({
    id,
    status: ['open', 'failed', 'done'][id % 3],
    amount: (id % 50) / 4,
    user: { name: `user ${id % 40}` },
    text: `${id} ${'long '.repeat(100)}`,
  })),
});

it.each(['.rows | length', 'keys', '.rows[-1].user | keys', '.rows[10:] | length'])(
  'answers %s without jq',
  async (program) => {
    const noJq = vi.fn();
    const { output } = await evaluate({ program, input: entryOf(orders) }, noJq);
    expect(noJq).not.toHaveBeenCalled();
    expect({ output: `${output}` }).toEqual(
      (await run({ input: orders, program }, Infinity)).outcome,
    );
  },
);

it.each([
  '.rows[7], .total',
  '.rows[] | select(.id == 7)',
  '.rows[] | select(.amount * 4 % 50 == 7)',
  'first(.rows[] | select(.user.name | ascii_upcase == "USER 9") | .id)',
  '[.rows[] | select(.status == "failed" and .amount > 3)] | length',
  '.rows | {count: length, mean: (map(.amount) | add / length), top: max_by(.amount * 2).id}',
  '.rows | group_by(.status) | map({status: .[0].status, count: length})',
  '.rows | group_by(.user.name) | map({(.[0].user.name): (map(.amount) | add)}) | add',
  '[.rows[].status | ascii_upcase] | group_by(.) | map([first, length])',
  '.rows | sort_by(-.amount, .status) | .[:3]',
  '.rows | to_entries | sort_by(-.value.amount) | .[0].key',
  'reduce .rows[] as $row ({}; .[$row.status] += 1)',
  'reduce .rows[] as $row ({}; .[$row.status] += $row.amount)',
  '.total as $all | .rows | map(.status) | unique | map("\\(.) of \\($all)")',
])('gives jq a small share of the input for %s', async (program) => {
  const { outcome, givenBytes } = await expectSame({ input: orders, program }, 9999);
  expect(outcome).toHaveProperty('output');
  expect(givenBytes).toBeLessThan(orders.length / 10);
});

it('does not run jq once more for each small group', async () => {
  const program = `.rows | group_by(.id % 20)
    | map(group_by(.id % 19) | map(sort_by(-.amount) | .[0].id))`;
  const { runCount } = await expectSame({ input: orders, program }, 256 * 1024);
  expect(runCount).toBeLessThan(5);
});

it.each(['"a"', 'null', '1', '[1]', '{"start":0}'])(
  'sums by the key %s as jq does',
  async (key) => {
    for (const terms of ['1.10', '1.10,null', '0.1,0.2,0.3', '"x","y"', '[1],[2]', '1,"x"', '-0']) {
      const rows = terms.split(',').map((term) => `{"k":${key},"v":${term}}`);
      for (const update of ['.[$r.k] += $r.v', '.[$r.k.x] += $r.v.y', '.[$r.k] += $r.v * 2']) {
        await expectSame({ input: `[${rows}]`, program: `reduce .[] as $r ({}; ${update})` });
      }
    }
  },
);

it('replaces a jq before the files that its runs leave open are used up', async () => {
  const worn = await getJq();
  worn.runCount = 2000;
  expect(await getJq()).not.toBe(worn);
});
