import { Entry, encodeText } from '@x/budget-core';
import * as evidenceStream from '@x/evidence-stream';
import { LargeAnswerStore } from '@x/large-answer-store';
import { firstView } from '@x/result-reader';
import { createResultStore } from '@x/result-store';
import { asText, MB, SCALABLE } from '../data';
import { openReader } from '../reader';
import { atMost, type Row, timeRatio } from '../row';
import { race } from '../timing';
import { packAll, streamAll, toSections } from '../walks';

/** The other suites check that these paths give the right output. */
async function pathsOn(records: unknown[]): Promise<Record<string, () => unknown>> {
  const sections = toSections(records);
  const text = asText(records);
  const bytes = encodeText(text);
  const read = await openReader(text);
  const store = createResultStore({ maxEntries: 2 });
  const answers = new LargeAnswerStore();
  return {
    pack: () => packAll(evidenceStream, sections),
    stream: () => streamAll(sections, Buffer.byteLength),
    storeAnswer: () => answers.storeAnswer(records),
    'store and expand all': () => {
      const ref = store.storeResult('bench', records).ref ?? '';
      for (let offset = 0; offset < records.length; ) {
        offset += store.expandResult(ref, { offset })?.shown ?? Infinity;
      }
    },
    'first view': () => firstView(new Entry('bench', bytes), { ref: 'ref' }, { maxBytes: 1500 }),
    search: () => read('search', { pattern: '99' }),
    regex: () => read('search', { pattern: '9{2}\\D', regex: true }),
    query: () => read('query', { jq: 'map(length) | add' }),
  };
}

export const scalingRow: Row = {
  title: 'Time for 20 MB over time for 2 MB, on eight paths',
  goal: atMost(12),
  async *measure() {
    for (const { name, isTuned, records } of SCALABLE.slice(1, 3)) {
      const small = await pathsOn(records(2 * MB));
      const large = await pathsOn(records(20 * MB));
      for (const [path, run] of Object.entries(small)) {
        const ms = await race({ small: run, large: large[path] as typeof run });
        yield timeRatio({ name: `${path}, ${name}`, isTuned }, ms.large, ms.small);
      }
    }
  },
};
