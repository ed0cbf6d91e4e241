// Works back from a filter's output to what it can see of its input. The rest need not be parsed.
// An error message shows the values that it is about, so those count as seen.
import { type Filter, inputOperandCount, print } from './filter';

/** How much of a value can affect what a program prints. */
export type Need = 'all' | 'none' | PartialNeed;

/** A scalar is seen whole, and an array or an object at least by its type. */
interface PartialNeed {
  /** Of an object, the members with these keys. */
  fields?: ReadonlyMap<string, Need> | undefined;
  /** Of an object, every member. */
  values?: Need | undefined;
  /** Of an array, every item. */
  items?: Need | undefined;
}

export const TYPE_ONLY: Need = {};
const KEYS_ONLY: Need = { values: 'none', items: 'none' };

const SELECTS_BY_TYPE = /^(?:values|nulls|booleans|numbers|strings|arrays|objects|scalars)\/0$/;

/** All that one need or the other covers. */
export function either(a: Need, b: Need | undefined): Need {
  if (b === undefined || b === 'none') return a;
  if (a === 'none') return b;
  if (a === 'all' || b === 'all') return 'all';
  const fields = new Map(a.fields);
  for (const [key, need] of b.fields ?? []) fields.set(key, either(need, fields.get(key)));
  return {
    fields,
    values: a.values ? either(a.values, b.values) : b.values,
    items: a.items ? either(a.items, b.items) : b.items,
  };
}

export function itemsOf(need: Need): Need {
  return typeof need === 'string' ? need : (need.items ?? TYPE_ONLY);
}

/** What these filters, one after another, see of their input, if `wanted` is seen of their output. */
export function needOf(stages: readonly Filter[], wanted: Need): Need {
  return new Needs().ofStages(stages, wanted);
}

export class Needs {
  /** What is seen of the output of each filter that has been looked at. */
  readonly wanted: Map<Filter, Need> = new Map();
  /** What is seen of each variable in scope. */
  readonly variables: Map<string, Need> = new Map();

  ofStages(stages: readonly Filter[], wanted: Need): Need {
    return stages.reduceRight((need, stage) => this.of(stage, need), wanted);
  }

  of(filter: Filter, wanted: Need): Need {
    this.wanted.set(filter, wanted);
    const { kind, name, operands, step } = filter;
    const [first, second] = operands as [Filter, Filter];
    switch (kind) {
      case 'pipe':
        return this.ofStages(operands, wanted);
      case 'step':
        if (typeof step === 'string') return { fields: new Map([[step, wanted]]) };
        return { items: typeof step === 'number' ? wanted : itemsOf(wanted) };
      case 'each':
        return { values: wanted, items: wanted };
      case 'variable':
        this.variables.set(name, either(wanted, this.variables.get(name)));
        return TYPE_ONLY;
      case 'collect':
        return this.of(first, itemsOf(wanted));
      case 'object':
        return this.#ofOperands(filter, (index) =>
          index % 2 ? memberOf(wanted, operands[index - 1] as Filter) : 'all',
        );
      case 'either':
      case 'try':
        return this.#ofOperands(filter, () => either(wanted, TYPE_ONLY));
      case 'logic':
        return this.#ofOperands(filter, () => TYPE_ONLY);
      case 'if':
        return this.#ofOperands(filter, (index) => (index === 0 ? TYPE_ONLY : wanted));
      case 'binding': {
        const [body, bound] = this.#scoped(name, () => this.of(second, wanted));
        return either(body, this.of(first, bound));
      }
      case 'loop': {
        const [, bound] = this.#scoped(name, () => {
          for (const update of operands.slice(2)) this.of(update, 'all');
          return 'all';
        });
        return either(this.of(first, bound), this.of(second, 'all'));
      }
      case 'call':
        return this.#ofCall(filter, wanted);
      default:
        return this.#ofOperands(filter, () => 'all');
    }
  }

  #ofCall(filter: Filter, wanted: Need): Need {
    const { name, operands } = filter;
    const [first, second] = operands as [Filter, Filter];
    const byKey = (items: Need): Need => ({
      values: 'all',
      items: either(items, this.of(first, 'all')),
    });
    if (SELECTS_BY_TYPE.test(name)) return either(wanted, TYPE_ONLY);
    switch (name) {
      case 'type/0':
      case 'not/0':
        return TYPE_ONLY;
      case 'length/0':
      case 'keys/0':
      case 'keys_unsorted/0':
        return KEYS_ONLY;
      case 'has/1':
        return either(KEYS_ONLY, this.of(first, 'all'));
      case 'select/1':
        return either(wanted, this.of(first, TYPE_ONLY));
      case 'map_values/1': {
        // It keeps an update's first output, and drops a member that has none.
        const values = this.of(first, 'all');
        return { values, items: values };
      }
      case 'reverse/0':
        return { values: 'all', items: itemsOf(wanted) };
      case 'sort_by/1':
      case 'unique_by/1':
        return byKey(itemsOf(wanted));
      case 'group_by/1':
        return byKey(itemsOf(itemsOf(wanted)));
      case 'min_by/1':
      case 'max_by/1':
        return byKey(wanted);
      case 'first/1':
      case 'last/1':
      case 'limit/2':
      case 'skip/2':
      case 'nth/2':
        return this.#ofOperands(filter, (index) => (index < operands.length - 1 ? 'all' : wanted));
      case 'any/2':
      case 'all/2':
        return this.of(first, this.of(second, TYPE_ONLY));
      default:
        return this.#ofOperands(filter, () => 'all');
    }
  }

  /** Operands that do not get the input are looked at too, for the variables that they use. */
  #ofOperands(filter: Filter, wantedOf: (index: number) => Need): Need {
    const count = inputOperandCount(filter);
    let need = count === undefined ? 'all' : TYPE_ONLY;
    for (const [index, operand] of filter.operands.entries()) {
      const own = this.of(operand, wantedOf(index));
      if (index < (count ?? 0)) need = either(need, own);
    }
    return need;
  }

  /** The result of `look`, and what it sees of a variable that is bound only for it. */
  #scoped(name: string, look: () => Need): [Need, Need] {
    const outer = this.variables.get(name) ?? TYPE_ONLY;
    this.variables.set(name, TYPE_ONLY);
    const needs: [Need, Need] = [look(), this.variables.get(name) as Need];
    this.variables.set(name, outer);
    return needs;
  }
}

function memberOf(need: Need, key: Filter): Need {
  if (typeof need === 'string') return need;
  if (key.kind !== 'literal' || !print(key).startsWith('"')) return 'all';
  return either(need.fields?.get(JSON.parse(print(key))) ?? TYPE_ONLY, need.values);
}
