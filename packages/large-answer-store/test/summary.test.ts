import { wellFormedText } from '@x/testing/arbitraries';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LargeAnswerStore } from '../src';

it('gives the size, the key, the beginning and the end in 600 whole characters', () => {
  const middles = fc.oneof(wellFormedText(), fc.constantFrom('🦊', 'a🦊'));
  fc.assert(
    fc.property(middles, fc.nat(900), (middle, repeats) => {
      const answer = `Begin${middle.repeat(repeats)}End`;
      const { key, summary } = new LargeAnswerStore(1).storeAnswer(answer);
      expect(summary.length).toBeLessThanOrEqual(600);
      expect(summary.isWellFormed()).toBe(true);
      expect(summary).toMatch(
        new RegExp(`stored: ${answer.length} chars.*${key}.*Begin.*End$`, 's'),
      );
    }),
  );
});

it('shows the last line after 5,000 lines of ok', () => {
  const { summary } = new LargeAnswerStore().storeAnswer(`${'ok\n'.repeat(5000)}FAILED`);
  expect(summary).toMatch(/ok\nFAILED$/);
});

it('does not keep fifty 4 MB answers alive after clear', () => {
  const usedBytes = () => {
    gc();
    gc();
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  };
  const store = new LargeAnswerStore();
  const before = usedBytes();
  const summaries = Array.from(
    { length: 50 },
    (_, i) => store.storeAnswer(String(i).padEnd(4_000_000, 'x')).summary,
  );
  store.clear();
  expect(usedBytes() - before).toBeLessThan(10_000_000);
  expect(summaries[49]).toContain('49xxx');
});
