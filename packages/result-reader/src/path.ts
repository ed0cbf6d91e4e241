import { MAX_PATH_STEPS } from './limits';
import { Refusal } from './refusal';
import { refusals } from './wording';

export interface Slice {
  from: number | undefined;
  to: number | undefined;
}

/** A key, an index or a slice. */
export type Step = string | number | Slice;

const QUOTED = String.raw`"(?:[^"\\\0-\x1f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"`;
const STEP = new RegExp(
  [
    String.raw`(?:^|\.)(?<name>[\p{L}_][\p{L}\d_-]*)`,
    String.raw`\.(?<quoted>${QUOTED})`,
    String.raw`\.?\[\s*(?:(?<key>${QUOTED})|(?<index>-?\d+)|(?<from>-?\d+)?\s*:\s*(?<to>-?\d+)?)\s*\]`,
  ].join('|'),
  'uy',
);

/** Parses jq's spelling of a path. A final `[]` is what paging does anyway. */
export function parsePath(text: string): Step[] {
  const path = text.trim().replace(/\.?\[\]$|^\.$/, '');
  const steps: Step[] = [];
  for (let at = 0; at < path.length; at = STEP.lastIndex) {
    STEP.lastIndex = at;
    const found = STEP.exec(path)?.groups;
    if (!found) throw new Refusal(refusals.pathSyntax(at));
    const { name, quoted = found.key, index, from, to } = found;
    const key: string | undefined = quoted ? JSON.parse(quoted) : name;
    steps.push(key ?? toNumber(index) ?? { from: toNumber(from), to: toNumber(to) });
  }
  if (steps.length > MAX_PATH_STEPS) throw new Refusal(refusals.pathTooDeep());
  return steps;
}

export function formatPath(steps: readonly Step[]): string {
  return steps.reduce(extendPath, '.');
}

export function extendPath(path: string, step: Step): string {
  if (typeof step === 'object') return `${path}[${step.from ?? ''}:${step.to ?? ''}]`;
  if (typeof step === 'string' && isIdentifier(step)) return `${path === '.' ? '' : path}.${step}`;
  return `${path}[${JSON.stringify(step)}]`;
}

/** Whether jq takes the key without quotes. */
export function isIdentifier(key: string): boolean {
  return /^[A-Za-z_]\w*$/.test(key);
}

function toNumber(digits: string | undefined): number | undefined {
  return digits === undefined ? undefined : Number(digits);
}
