// Counts and sums by a key.
// `reduce … as $row ({}; .[$row.key] += 1)` is the idiom for counting, and its update is slow in jq.
// Running each distinct row once, with its count, is 15 times as quick on a million rows.
import { Byte } from '@x/budget-core/internal';
import { DistinctRows } from '../data/distinct-rows';
import { arrayOf, type Part } from '../data/parts';
import { type Filter, print, stagesOf } from '../program/filter';
import type { Need } from '../program/needs';
import type { Rows } from '../rewrite/rows';

/** How `print` spells the ways to add one, with `@` in the place of the target. */
const INCREMENTS = [
  '(@) += (1)',
  '(@) |= ((.) + (1))',
  '(@) |= (((.) // (0)) + (1))',
  '(@) = ((@) + (1))',
  '(@) = (((@) // (0)) + (1))',
];

/** The key, if the filter counts by one. */
export function tallyKey(filter: Filter): Filter | undefined {
  const keyed = keyedUpdate(filter);
  if (!keyed) return undefined;
  const { key, target, update } = keyed;
  const isCount = INCREMENTS.some((form) => form.split('@').join(print(target)) === print(update));
  return isCount ? key : undefined;
}

/** The update of a filter that sums by a key, spelled so that jq takes half as long over it. */
export function quickSum(filter: Filter): string | undefined {
  const keyed = keyedUpdate(filter);
  const [, term] = keyed?.update.name === '+=' ? keyed.update.operands : [];
  if (!keyed || !term || !isMadeOf(filter.name, term)) return undefined;
  const bindings = `(${print(term)}) as $__term | (${print(keyed.key)}) as $__key`;
  return `${bindings} | setpath([$__key]; .[$__key] + $__term)`;
}

/** The parts of `reduce … as $row ({}; .[key] …)`, where the key is made of the row. */
function keyedUpdate({
  glue,
  name,
  operands,
}: Filter): { key: Filter; target: Filter; update: Filter } | undefined {
  const [, start, update] = operands;
  const target = update?.operands[0];
  if (glue[0] !== 'reduce ' || !start || !target || print(start) !== '{}') return undefined;
  const key = target.operands[1];
  if (!key || print(target) !== `(.)[(${print(key)})]` || !isMadeOf(name, key)) return undefined;
  return { key, target, update };
}

/** Whether a filter gives one output or fails, and reads nothing but the variable. */
function isMadeOf(variable: string, filter: Filter): boolean {
  const { kind, name, operands } = filter;
  if (kind === 'literal') return true;
  if (kind === 'combination' || (kind === 'either' && name === '//')) {
    const isSure = operands.length > 0 && name !== 'index';
    return isSure && operands.every((operand) => isMadeOf(variable, operand));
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
