export interface Call {
  tool: string;
  args: Record<string, unknown>;
}

/**
 * A question about a large tool result, and each contender's shortest way on from its first reply.
 * A route uses only the names that the question or that reply shows.
 */
export interface Question {
  title: string;
  format: string;
  /** What the tool returned. A join has two. */
  results: string[];
  /** Computed from the data, by none of the routes. The later replies must show these, in order. */
  answer: Value[];
  /**
   * A first reply answers by itself only if it matches all of these, which tie each value to what
   * it means. They are left out where the answer has to be computed.
   */
  stated?: RegExp[];
  /** The refs are added to the arguments. */
  ours: Call | ((view: string) => Call);
  shell(...files: string[]): string;
  /** Left out where the answer takes arithmetic, a ranking or a join, which it has no tool for. */
  deepagents?: Grep;
}

export interface Grep {
  literals: string[];
  mode: 'content' | 'count';
  /** Then it reads this many lines before and after each match. */
  around?: [before: number, after: number];
}

type Value = string | number;

export const query = (jq: string, args: object = {}): Call => ({
  tool: 'query_result',
  args: { jq, ...args },
});

export const grep = (literal: string, around?: Grep['around']): Grep => ({
  literals: [literal],
  mode: 'content',
  around,
});

/** Matches these values, each whole and in this order, with only `gap` between them. */
function sequence(values: Value[], gap: string): RegExp {
  const literal = (value: Value): string => String(value).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(values.map((value) => `(?<!\\w)${literal(value)}(?!\\w|\\.\\d)`).join(gap));
}

export const sideBySide = (...values: Value[]): RegExp => sequence(values, '[^\\w\\n,|]*');
export const onOneLine = (...values: Value[]): RegExp => sequence(values, '.*');

export function isStated({ stated }: Question, firstReplies: string[]): boolean {
  return stated?.every((fact) => firstReplies.some((reply) => fact.test(reply))) ?? false;
}

export function showsAnswer({ answer }: Question, text: string): boolean {
  let rest = text;
  for (const value of answer) {
    const found = sequence([value], '').exec(rest);
    if (!found) return false;
    rest = rest.slice(found.index + found[0].length);
  }
  return answer.length > 0;
}
