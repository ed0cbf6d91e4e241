// An application may change an old result in place, to redact it. A trail finds that without a copy.
import type { Fields } from '../fields';
import { MAX_DEPTH } from './weight';

const END = Symbol('end');

/**
 * Every key and member of a value, in order. There is none for a value with a cycle, or with something
 * that can change where no key shows it, such as a date.
 */
export function trailOf(value: unknown): unknown[] | undefined {
  const trail: unknown[] = [];
  const add = (member: unknown, depth: number): boolean => {
    trail.push(member);
    if (typeof member !== 'object' || member === null) return true;
    if (depth > MAX_DEPTH) return false;
    if (Array.isArray(member)) {
      for (const item of member) if (!add(item, depth + 1)) return false;
    } else {
      if (member.constructor !== Object) return false;
      for (const key in member) {
        trail.push(key);
        if (!add((member as Fields)[key], depth + 1)) return false;
      }
    }
    trail.push(END);
    return true;
  };
  return add(value, 0) ? trail : undefined;
}

export function hasTrail(value: object, trail: readonly unknown[]): boolean {
  return follow(value, trail, 0) === trail.length;
}

/** Where the trail goes on after `member`, or -1 if that has changed. */
function follow(member: unknown, trail: readonly unknown[], from: number): number {
  if (from < 0 || trail[from] !== member) return -1;
  let at = from + 1;
  if (typeof member !== 'object' || member === null) return at;
  if (Array.isArray(member)) {
    for (const item of member) at = follow(item, trail, at);
  } else {
    for (const key in member)
      at = trail[at] === key ? follow((member as Fields)[key], trail, at + 1) : -1;
  }
  return trail[at] === END ? at + 1 : -1;
}
