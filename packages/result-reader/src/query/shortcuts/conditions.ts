// Decides the plainest conditions without jq.
import { asBytes, compareScalars, keyFinder, type Scalar, scalarAt } from '../data/values';
import { type Filter, print, stagesOf } from '../program/filter';

/** A filter's one output for the row at a place, or nothing if only jq can tell. */
export type Evaluate = (at: number) => Scalar | undefined;

const COMPARISONS: Record<string, (order: number) => boolean> = {
  '==': (order) => order === 0,
  '!=': (order) => order !== 0,
  '<': (order) => order < 0,
  '<=': (order) => order <= 0,
  '>': (order) => order > 0,
  '>=': (order) => order >= 0,
};

const TEXT_TESTS: Record<string, (text: string, piece: string) => boolean> = {
  'contains/1': (text, piece) => text.includes(piece),
  'test/1': (text, piece) => text.includes(piece),
  'startswith/1': (text, piece) => text.startsWith(piece),
  'endswith/1': (text, piece) => text.endsWith(piece),
};

/** A regex that matches just itself. */
const PLAIN_PATTERN = /^[\w :=/,-]+$/;

export function isTruthy(value: Scalar): boolean {
  return value !== null && value !== false;
}

/** Understands keys, literals, comparisons, `and`, `or`, `not`, `ascii_downcase` and looking for a piece of text. */
export function evaluatorOf(filter: Filter, json: Buffer): Evaluate | undefined {
  const stages = stagesOf(filter);
  const [first, ...rest] = stages;
  const last = stages.at(-1);
  if (!first || !last) return (at) => scalarAt(json, at);
  const through = (operands: Filter[]): Evaluate | undefined =>
    evaluatorOf({ ...filter, kind: 'pipe', operands }, json);

  if (typeof first.step === 'string') {
    const find = keyFinder(json, first.step);
    const inner = through(rest);
    if (!inner) return undefined;
    return (at) => {
      const start = find(at);
      return start === undefined ? undefined : inner(start);
    };
  }
  if (last.kind === 'call') {
    const [inner, apply] = [through(stages.slice(0, -1)), functionOf(last)];
    if (!inner || !apply) return undefined;
    return (at) => {
      const value = inner(at);
      return value === undefined ? undefined : apply(value);
    };
  }
  return rest.length > 0 ? undefined : operatorOf(first, json);
}

function operatorOf(filter: Filter, json: Buffer): Evaluate | undefined {
  const { kind, name } = filter;
  if (kind === 'literal') {
    const value = literalValue(filter);
    return value === undefined ? undefined : () => value;
  }
  if (kind !== 'comparison' && kind !== 'logic') return undefined;
  // `and` and `or` may never reach an operand that only jq understands.
  const operands = filter.operands.map(
    (operand): Evaluate => evaluatorOf(operand, json) ?? (() => undefined),
  );
  const holds = COMPARISONS[name];
  if (holds) {
    const [left, right] = operands as [Evaluate, Evaluate];
    return (at) => {
      const a = left(at);
      const b = right(at);
      return a === undefined || b === undefined ? undefined : holds(compareScalars(a, b));
    };
  }
  const decisive = name === 'or';
  return (at) => {
    for (const operand of operands) {
      const value = operand(at);
      if (value === undefined) return undefined;
      if (isTruthy(value) === decisive) return decisive;
    }
    return !decisive;
  };
}

function functionOf({
  name,
  operands,
}: Filter): ((value: Scalar) => Scalar | undefined) | undefined {
  if (name === 'not/0') return (value) => !isTruthy(value);
  if (name === 'ascii_downcase/0') {
    const lower = (letters: string): string => letters.toLowerCase();
    return (value) => (typeof value === 'string' ? value.replace(/[A-Z]+/g, lower) : undefined);
  }
  const test = TEXT_TESTS[name];
  const piece = operands[0]?.kind === 'literal' ? literalValue(operands[0]) : undefined;
  if (!test || typeof piece !== 'string') return undefined;
  if (name === 'test/1' && !PLAIN_PATTERN.test(piece)) return undefined;
  return (value) => (typeof value === 'string' ? test(value, piece) : undefined);
}

function literalValue(literal: Filter): Scalar | undefined {
  const text = print(literal);
  return text.startsWith('"') ? asBytes(JSON.parse(text)) : scalarAt(Buffer.from(text), 0);
}
