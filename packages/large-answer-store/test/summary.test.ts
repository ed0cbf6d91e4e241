import { execFileSync } from 'node:child_process';
import { toJson } from '@x/budget-core';
import {
  anyText,
  doubling,
  manyToMany,
  serviceRecord,
  wellFormedText,
} from '@x/testing/arbitraries';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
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

const summaryOf = (value, options?) => new LargeAnswerStore().storeAnswer(value, options).summary;
const findings = Array.from({ length: 120 }, (_, line) => ({ file: 'src/a.ts', line }));

describe('of an object', () => {
  const files = Array.from({ length: 300 }, (_, i) => `src/file-${i}.ts`);
  const failed = { findings, status: 'FAILED', error: new Error('The linter crashed.'), files };

  it.each([
    ['a value', failed],
    ['a wrapped value', { result: failed }],
    ['JSON in a string', toJson(failed)],
  ])('shows the values and the sizes of the lists in %s', (_, value) => {
    expect(summaryOf(value)).toMatch(
      /findings: \[120 items.*status: "FAILED", error: .*The linter crashed.*files: \[300 items/,
    );
  });

  it('shows the short values among hundreds of long ones, and counts the rest', () => {
    const texts = files.map((file) => [file, 'x'.repeat(100)]);
    const summary = summaryOf({ ...Object.fromEntries(texts), ok: false });
    expect(summary).toMatch(/ok: false, …2\d\d more\}$/);
  });

  it('keeps the digits of a long id in JSON', () => {
    expect(summaryOf(`{"id":9007199254740993,"findings":${toJson(findings)}}`)).toContain(
      '9007199254740993',
    );
  });

  it.each([10, 5000])('shows the output of a failed command as text, after %i dots', (dots) => {
    const program = `console.log('.'.repeat(${dots}), 3 + ' tests failed'); process.exit(7)`;
    const run = () => execFileSync(process.execPath, { input: program, stdio: 'pipe' });
    let summary = '';
    try {
      run();
    } catch (error) {
      summary = summaryOf(error);
    }
    expect(summary).toMatch(/status"?: ?7.*stdout.*3 tests failed/);
  });

  it('fits any length that is asked for, whatever the value', () => {
    const field = serviceRecord.map(({ value }) => value);
    const values = fc.oneof(
      field,
      fc.array(field),
      fc.dictionary(anyText(), field, { maxKeys: 40, size: 'max' }),
    );
    fc.assert(
      fc.property(values, fc.integer({ min: 200, max: 900 }), (value, summaryChars) => {
        const { summary } = new LargeAnswerStore(0).storeAnswer(value, { summaryChars });
        expect(summary.length).toBeLessThanOrEqual(summaryChars);
      }),
      { numRuns: 150 },
    );
  });

  it('is given for an answer that is too large to write out', () => {
    expect(summaryOf({ status: 'ok', tree: doubling() })).toMatch(
      /^\[not kept: over.*\n\{status: "ok"/,
    );
    expect(summaryOf(manyToMany(20, 5))).toMatch(/^\[stored.*\n\[20 items, first: \{id: 0/);
  });
});

describe('of Markdown', () => {
  const body = 'Some words. '.repeat(80);
  const readme = [
    '<p align="center"><img src="logo.png"></p>\n\n# Widget',
    '[![Build](https://ci.example/b.svg)](https://ci.example) [![Size][size]][size-url]\n'.repeat(
      9,
    ),
    `Makes [widgets](https://example.com/widgets) quickly. ${body}`,
    `## Install\n\n\`\`\`sh\n# not a heading\n\`\`\`\n${body}`,
    `## Usage\n\n${body}\n\n## Verdict\n\nDo not merge.\n\n[size]: https://size.example/s.svg`,
  ].join('\n\n');

  it.each(['\n', '\r\n'])('shows its opening, its headings and its end', (newline) => {
    const summary = summaryOf(readme.replaceAll('\n', newline));
    expect(summary).toMatch(
      /\]\n# Widget\nMakes widgets quickly.*\nHeadings: Widget \| Install \| Usage \| Verdict\n.*Do not merge\.$/s,
    );
    expect(summary.length).toBeLessThanOrEqual(600);
  });

  it('shows a verdict that stands between long sections', () => {
    const report = ['# Report', body, '## Result', '**FAILED**', '## Details', body, body].join(
      '\n\n',
    );
    expect(summaryOf(report)).toContain('Report | Result: **FAILED** | Details');
  });

  it('says when it has only some headings, and keeps the last', () => {
    const summary = summaryOf(findings.map(({ line }) => `## Step ${line}\n${body}`).join('\n'));
    expect(summary).toMatch(/\n\d+ of 120 headings: Step 0 \| .* \| Step 119\n/);
    expect(summary.length).toBeLessThanOrEqual(600);
  });
});

describe('of an answer with one failure', () => {
  const lines = Array.from({ length: 1400 }, (_, i) => `12:00 INFO job ${i} found no error`);
  const logWith = (line) => lines.with(700, line).join('\n');

  it.each([
    '12:00 ERROR disk /dev/sda1 is full',
    'TypeError: rows is not iterable',
    'time=12:00 level=error msg="disk full"',
    'not ok 7 - refunds an order',
  ])('shows the line %s from the middle of a log, wherever the log is', (line) => {
    const log = logWith(line);
    expect(summaryOf(log)).toMatch(/job 0 .*job 1399 found no error$/s);
    for (const text of [log, `# Run\n\n## Output\n\n${log}`]) {
      expect(summaryOf(text)).toContain(`\n${line}\n`);
    }
    for (const value of [{ stdout: log }, log.split('\n')]) {
      expect(summaryOf(value)).toContain(JSON.stringify(line).slice(1, -1));
    }
  });

  it.each([
    [{ status: 'passed' }, { status: 'failed' }],
    [{ ok: true }, { ok: false }],
    [{ exitCode: 0 }, { exitCode: 2 }],
    [{ statusCode: 200 }, { statusCode: 503 }],
    [{ errors: [] }, { errors: ['late'] }],
    [{}, { error: 'late' }],
  ])('shows the one item among %j that has %j', (usual, odd) => {
    const jobs = lines.map((_, id) => ({ id, ...usual }));
    expect(summaryOf(jobs)).toContain('[1400 items, first: {"id":0');
    const list = jobs.with(700, { id: 700, ...odd });
    for (const value of [list, { notes: lines.join(), list }, toJson(list)]) {
      expect(summaryOf(value)).toContain(`[1400 items, at index 700: ${toJson(list[700])}]`);
    }
  });

  it('fits its length and splits no character, wherever the failure is', () => {
    const filler = fc
      .tuple(fc.constantFrom('🦊', 'a🦊\n', '"', '# Part\n'), fc.nat(300))
      .map(([unit, times]) => unit.repeat(times));
    const lengths = fc.integer({ min: 200, max: 900 });
    fc.assert(
      fc.property(filler, filler, lengths, (before, after, summaryChars) => {
        const text = `${before}ERROR${after}`;
        const summaries = [text, { text }].map(
          (value) => new LargeAnswerStore(0).storeAnswer(value, { summaryChars }).summary,
        );
        for (const summary of summaries) {
          expect(summary.length).toBeLessThanOrEqual(summaryChars);
          expect(summary.isWellFormed()).toBe(true);
          expect(summary).toContain('ERROR');
        }
      }),
      { numRuns: 500 },
    );
  });
});

describe('that the caller shapes', () => {
  const answer = 'word '.repeat(2000);

  it('has the length that the store or the call sets', () => {
    const store = new LargeAnswerStore(2000, { summaryChars: 1500 });
    const lengthOf = (options?) => store.storeAnswer(answer, options).summary.length;
    expect(Math.ceil(lengthOf() / 100)).toBe(15);
    expect(Math.ceil(lengthOf({ summaryChars: '300' }) / 100)).toBe(3);
  });

  it('has their own words after the key', () => {
    expect(summaryOf(answer, { summary: 'All fine.' })).toMatch(
      /^\[stored: 10000 chars, key: \S+\]\nAll fine\.$/,
    );
    expect(() => summaryOf(answer, { summary: 7 })).toThrow(
      expect.objectContaining({ code: 'INVALID_ARGUMENT' }),
    );
  });
});
