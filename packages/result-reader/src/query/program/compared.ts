// Finds the fields that a program compares with literals.
import { type Filter, print, stagesOf } from './filter';

export interface Comparison {
  /** The last key on the way to the value. */
  field: string;
  literal: unknown;
  /** Whether the field's own value meets the literal, and not an item or a piece of it. */
  isDirect: boolean;
}

/** What a filter's input or output is known to come from. */
type Subject = Omit<Comparison, 'literal'> | undefined;

/** These builtins look for their argument in their input. */
const LOOKS_FOR = /^(?:test|match|startswith|endswith|contains|index)\//;
/** These only convert their input, so the field's values still explain why nothing matched. */
const CONVERTS = /^(?:ascii_downcase|ascii_upcase|tostring|tonumber|trim)\//;

export function findComparisons(program: Filter): Comparison[] {
  const found: Comparison[] = [];
  const record = (subject: Subject, operand: Filter | undefined): void => {
    if (operand?.name === ',') for (const each of operand.operands) record(subject, each);
    if (!subject || operand?.kind !== 'literal') return;
    // jq also takes numbers that JSON does not, such as `.5` and `007`.
    const text = print(operand);
    found.push({ ...subject, literal: /^[-.\d]/.test(text) ? Number(text) : JSON.parse(text) });
  };

  /** Looks for comparisons in a filter, and says where its output comes from. */
  const visit = (filter: Filter, input: Subject): Subject => {
    const { kind, name, operands, step } = filter;
    const indirect = input && { ...input, isDirect: false };
    if (kind === 'pipe') return stagesOf(filter).reduce((from, stage) => visit(stage, from), input);
    if (typeof step === 'string') return { field: step, isDirect: true };
    if (kind === 'step' || kind === 'each' || CONVERTS.test(name)) return indirect;

    // A builtin such as `any` or `sort_by` gives its arguments the items of its input.
    const passesInput = kind !== 'call' || name === 'select/1';
    const outputs = operands.map((operand) => visit(operand, passesInput ? input : indirect));
    if (kind === 'comparison') {
      record(outputs[0], operands[1]);
      record(outputs[1], operands[0]);
    } else if (name === 'IN/1') record(input, operands[0]);
    else if (name === 'IN/2') record(outputs[0], operands[1]);
    else if (LOOKS_FOR.test(name)) record(indirect, operands[0]);
    if (name === 'select/1') return input;
    return name === '//' ? outputs[0] && { ...outputs[0], isDirect: false } : undefined;
  };
  visit(program, undefined);
  return found;
}
