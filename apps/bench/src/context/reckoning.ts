// The arithmetic behind the expected answers and the totals.

export const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

/** The `count` rows with the highest score, highest first. */
export function top<Row>(rows: Row[], count: number, score: (row: Row) => number): Row[] {
  return rows.toSorted((a, b) => score(b) - score(a)).slice(0, count);
}

/** Each distinct value with its count, in the order of the values. */
export function tally(values: unknown[]): Array<[value: string, count: number]> {
  const counts = new Map<string, number>();
  for (const value of values.map(String).sort()) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts];
}
