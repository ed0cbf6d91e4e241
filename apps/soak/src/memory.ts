export interface MemorySample {
  /** The share of the calls that had been made, from 0 to 1. */
  progress: number;
  bytes: Record<string, number>;
}

export interface MemoryTrend {
  name: string;
  /** The median of each quarter of the run. */
  quartersBytes: number[];
  peakBytes: number;
  isLevel: boolean;
}

/** A shorter run ends before the quotas have filled and the heaps have settled. */
export const MIN_CALLS_TO_JUDGE = 10_000;
/** From the third quarter to the fourth. */
const MAX_GROWTH = 1.1;

export function findTrends(samples: MemorySample[]): MemoryTrend[] {
  return Object.keys(samples[0]?.bytes ?? {}).map((name) => {
    const bytesOf = (some: MemorySample[]): number[] => some.map(({ bytes }) => bytes[name] ?? 0);
    const medianOf = (quarter: number): number =>
      percentile(
        bytesOf(samples.filter(({ progress }) => Math.floor(progress * 4) === quarter)),
        50,
      );
    return {
      name,
      quartersBytes: [0, 1, 2, 3].map(medianOf),
      peakBytes: Math.max(...bytesOf(samples)),
      isLevel: medianOf(3) <= medianOf(2) * MAX_GROWTH,
    };
  });
}

export function percentile(values: number[], percent: number): number {
  return (
    values.toSorted((a, b) => a - b)[Math.floor((values.length * percent) / 100)] ?? Number.NaN
  );
}
