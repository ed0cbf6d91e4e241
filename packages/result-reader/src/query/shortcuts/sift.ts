// Applies `select` before jq gets the rows, so that it need not parse those which are rejected.
import { Byte } from '@x/budget-core/internal';
import { DistinctRows } from '../data/distinct-rows';
import type { Jq } from '../jq/jq';
import { type Filter, print } from '../program/filter';
import { needOf, TYPE_ONLY } from '../program/needs';
import { evaluatorOf, isTruthy } from './conditions';

/** The rows that `select` may keep. `isExact` says that it is certain to keep every one of them. */
export interface Sifted {
  starts: Int32Array;
  isExact: boolean;
}

/** jq prints one digit for each row: 0 rejects it, 1 keeps it, and 2 leaves it undecided. */
const REJECTS = 0x30;
const KEEPS = 0x31;

export function sift(json: Buffer, starts: Int32Array, condition: Filter, jq: Jq): Sifted {
  const evaluate = evaluatorOf(condition, json);
  const sifted = evaluate
    ? keep(starts, (row) => {
        const value = evaluate(starts[row] as number);
        return value === undefined ? undefined : isTruthy(value);
      })
    : { starts, isExact: false };
  return sifted.isExact ? sifted : (siftWithJq(json, sifted.starts, condition, jq) ?? sifted);
}

/** Asks jq once for all rows that look the same to the condition, if that at least halves its work. */
function siftWithJq(
  json: Buffer,
  starts: Int32Array,
  condition: Filter,
  jq: Jq,
): Sifted | undefined {
  const seen = new DistinctRows(json, needOf([condition], TYPE_ONLY), Byte.Newline);
  const numbers = new Int32Array(starts.length);
  for (let row = 0; row < starts.length; row++) {
    numbers[row] = seen.add(starts[row] as number);
    if (seen.count * 2 > starts.length) return undefined;
  }
  const outcomes = `[limit(2; ${print(condition)})]`;
  const verdict = `try (${outcomes} | if length != 1 then 2 elif .[0] then 1 else 0 end) catch 2`;
  const { exitCode, output } = seen.passTo(jq, `inputs | ${verdict}`);
  if (exitCode !== 0) return undefined;
  return keep(starts, (row) => {
    const digit = output[(numbers[row] as number) * 2];
    return digit === KEEPS || (digit === REJECTS ? false : undefined);
  });
}

function keep(starts: Int32Array, isKept: (row: number) => boolean | undefined): Sifted {
  const kept = new Int32Array(starts.length);
  let count = 0;
  let isExact = true;
  for (let row = 0; row < starts.length; row++) {
    const verdict = isKept(row);
    if (verdict === undefined) isExact = false;
    if (verdict !== false) kept[count++] = starts[row] as number;
  }
  return { starts: kept.subarray(0, count), isExact };
}
