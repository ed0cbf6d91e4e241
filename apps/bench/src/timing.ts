const SAMPLE_MS = 25;
const MIN_ROUNDS = 5;
const MAX_ROUNDS = 21;
const RACE_MS = 1500;

/** Runs the contenders in turn, round after round, and returns each one's median ms for a call. */
export async function race<Name extends string>(
  contenders: Record<Name, () => unknown>,
  rounds = MAX_ROUNDS,
): Promise<Record<Name, number>> {
  const entries = Object.entries<() => unknown>(contenders);
  const samples = entries.map((): number[] => []);
  globalThis.gc?.();
  for (const [, run] of entries) await sample(run);

  const deadline = performance.now() + (RACE_MS * rounds) / MAX_ROUNDS;
  for (
    let round = 0;
    round < rounds && (round < MIN_ROUNDS || performance.now() < deadline);
    round++
  ) {
    for (const [index, [, run]] of entries.entries()) samples[index]?.push(await sample(run));
  }
  const medians = entries.map(([name], index) => [name, median(samples[index] ?? [])]);
  return Object.fromEntries(medians);
}

async function sample(run: () => unknown): Promise<number> {
  const start = performance.now();
  let calls = 0;
  do {
    const result = run();
    if (result instanceof Promise) await result;
    calls++;
  } while (performance.now() - start < SAMPLE_MS);
  return (performance.now() - start) / calls;
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] as number;
}
