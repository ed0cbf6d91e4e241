// Counts rows by a key.
// `reduce … as $row ({}; .[$row.key] += 1)` is the idiom for counting, and its update is slow in jq.
// Equal rows have the same effect on it, so each distinct row is run once, with its count.
import { Byte } from '@x/budget-core/internal';
import { DistinctRows } from '../data/distinct-rows';
import { arrayOf, type Part } from '../data/parts';
import { type Filter, print, stagesOf } from '../program/filter';
import type { Need } from '../program/needs';
import type { Rows } from '../rewrite/rows';

/** How `print` spells the ways to add one to `@`. */
const INCREMENTS = [
  '(@) += (1)',
  '(@) |= ((.) + (1))',
  '(@) |= (((.) // (0)) + (1))',
  '(@) = ((@) + (1))',
  '(@) = (((@) // (0)) + (1))',
];

/** The key, if the filter counts by one. */
export function tallyKey({ glue, name, operands }: Filter): Filter | undefined {
  const [, start, update] = operands;
  const target = update?.operands[0];
  if (glue[0] !== 'reduce ' || !start || !target || print(start) !== '{}') return undefined;
  const key = target.operands[1];
  if (!key || print(target) !== `(.)[(${print(key)})]` || !isKeyOf(name, key)) return undefined;
  const isCount = INCREMENTS.some((form) => form.split('@').join(print(target)) === print(update));
  return isCount ? key : undefined;
}

/** Whether a filter gives one output or fails, and reads nothing but the variable. */
function isKeyOf(variable: string, filter: Filter): boolean {
  const { kind, name, operands } = filter;
  if (kind === 'literal') return true;
  if (kind === 'combination' || (kind === 'either' && name === '//')) {
    const isSure = operands.length > 0 && name !== 'index';
    return isSure && operands.every((operand) => isKeyOf(variable, operand));
  }
  const [first, ...rest] = stagesOf(filter);
  const isSingle = (stage: Filter): boolean =>
    stage.kind === 'step' ? !print(stage).endsWith('?') : stage.name === 'tostring/0';
  return first?.kind === 'variable' && first.name === variable && rest.every(isSingle);
}

/** An array with `[count, row]` for each distinct row, in the order in which they first occur. */
export function countRows({ json, starts }: Rows, need: Need): Part {
  const distinct = new DistinctRows(json, need, Byte.CloseBracket);
  const counts = new Int32Array(starts.length);
  for (const start of starts) (counts[distinct.add(start)] as number)++;
  return arrayOf(distinct.count, (row, sink) => {
    sink.text(`[${counts[row]},`);
    sink.copy(distinct.sink.buffer, distinct.offsets[row], distinct.offsets[row + 1]);
  });
}
