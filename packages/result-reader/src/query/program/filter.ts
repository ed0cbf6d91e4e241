// A jq program as a tree. jq calls each of its expressions a filter.
import type { Step } from '../../path';

type Kind =
  /** `a | b`, and also `.a.b[]`. Without operands, it is `.`. */
  | 'pipe'
  /** A fixed key, index or slice. */
  | 'step'
  /** `.[]` */
  | 'each'
  | 'literal'
  | 'variable'
  /** `[a]`, and also `map(a)`. */
  | 'collect'
  /** Its operands are keys and values in turn. */
  | 'object'
  /** `a, b` and `a // b`. */
  | 'either'
  /** `and`, `or`. */
  | 'logic'
  | 'comparison'
  /** Arithmetic, a string with `\(…)`, or a computed index. It may depend on all of each operand's value. */
  | 'combination'
  | 'assignment'
  | 'if'
  | 'try'
  /** `a as $name | b` */
  | 'binding'
  /** `reduce` and `foreach`, whose operands are the source, the start and the updates. */
  | 'loop'
  | 'call';

export interface Filter {
  kind: Kind;
  /** An operator, a variable with its `$`, or a function with its arity, like `limit/2`. */
  name: string;
  operands: Filter[];
  /** The source text around the operands. */
  glue: string[];
  step?: Step;
}

export function filterOf(kind: Kind, name: string, glue: string[], ...operands: Filter[]): Filter {
  return { kind, name, glue, operands };
}

export function pipeOf(...filters: Filter[]): Filter {
  const stages = filters.flatMap(stagesOf);
  if (stages.length === 1) return stages[0] as Filter;
  const glue = stages.length === 0 ? ['.'] : ['', ...stages.slice(1).map(() => '|'), ''];
  return filterOf('pipe', '', glue, ...stages);
}

/** The filters of a pipe, which are called its stages. Any other filter is one stage. */
export function stagesOf(filter: Filter): Filter[] {
  return filter.kind === 'pipe' ? filter.operands : [filter];
}

/** The filter's source. `printOperand` can put something else in the place of an operand. */
export function print(
  { glue, operands }: Filter,
  printOperand: (operand: Filter, index: number) => string = (operand) => print(operand),
): string {
  return operands.reduce(
    (text, operand, index) => `${text}(${printOperand(operand, index)})${glue[index + 1]}`,
    glue[0] as string,
  );
}

/** The source of a pipe with these stages. */
export function printStages(stages: readonly Filter[]): string {
  return print(pipeOf(...stages));
}

/** These builtins only hand their input to some of their arguments: to this many, from the first. */
const TAKES_GENERATOR: Record<string, number> = {
  'first/1': 1,
  'last/1': 1,
  'isempty/1': 1,
  'add/1': 1,
  'any/2': 1,
  'all/2': 1,
  'INDEX/2': 1,
  'limit/2': 2,
  'skip/2': 2,
  'nth/2': 2,
  'range/1': 1,
  'range/2': 2,
  'empty/0': 0,
};

/** How many of its first operands get the filter's input, if it does nothing else with that. */
export function inputOperandCount({ kind, name, operands }: Filter): number | undefined {
  if (kind === 'call') return TAKES_GENERATOR[name];
  if (kind === 'try') return 1;
  if (kind === 'loop') return 2;
  const usesInput = kind === 'pipe' || kind === 'step' || kind === 'each' || kind === 'assignment';
  return usesInput ? undefined : operands.length;
}

/** The builtins that can give several outputs when each of their arguments gives one. */
const GENERATES =
  /^(?:range|recurse|while|repeat|combinations|paths|leaf_paths|tostream|splits|scan|match|capture|JOIN)\//;
/** The builtins that give one output at most, however many their arguments give. */
const CONSUMES = /^(?:first|last|isempty|add|any|all|IN|INDEX|del|pick|map_values|\w+_by)\//;

/** Whether one input can lead to more than one output. */
export function mayGiveMany({ kind, name, operands, glue }: Filter): boolean {
  if (kind === 'each' || name === ',' || GENERATES.test(name)) return true;
  if (kind === 'loop') return glue[0] === 'foreach ' || mayGiveMany(operands[1] as Filter);
  return kind !== 'collect' && !CONSUMES.test(name) && operands.some(mayGiveMany);
}

/** Whether the filter negates a number, other than to sort by it, where -0 is the same as 0. */
export function showsNegation({ kind, name, operands }: Filter, isSortKey = false): boolean {
  if (name === '-' && operands.length === 1 && !isSortKey) return true;
  const areSortKeys = name.endsWith('_by/1') || (isSortKey && (name === ',' || kind === 'collect'));
  return operands.some((operand) => showsNegation(operand, areSortKeys));
}
