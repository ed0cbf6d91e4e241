import assert from 'node:assert/strict';
import * as ours from '@x/evidence-stream';
import { DATA_SETS, NESTED_SETS } from '../data';
import { peers } from '../peers';
import { atLeast, type Row, rowOver, timeRatio } from '../row';
import { race } from '../timing';
import { BUDGET, packAll, streamAll, streamAllWithOpenlore, toSections } from '../walks';

const SETS = [...DATA_SETS, ...NESTED_SETS];
/** A smaller set is a page or two, which take microseconds with either contender. */
const TWICE_AS_FAST: Row['goal'] = { ...atLeast(2), onEverySetFromBytes: 100_000 };

/** Text is only final once it is flat, and measuring it makes it so. */
const send = (text: string): number => Buffer.byteLength(text);

export const streamRows: Row[] = [
  rowOver(
    SETS,
    '`packEvidenceStream`, whole stream: speed over openlore',
    TWICE_AS_FAST,
    async (set) => {
      const records = set.records();
      const sections = toSections(records);
      for (const contender of [ours, peers.openlore]) {
        const pages = packAll(contender, sections);
        const packed = pages.flatMap((page) => Object.values(page.records).flat());
        assert(
          packed.length === records.length && packed.every((record, i) => record === records[i]),
        );
        assert(pages.every((page) => send(JSON.stringify(page.records)) <= BUDGET));
      }
      const ms = await race({
        ours: () => packAll(ours, sections),
        peer: () => packAll(peers.openlore, sections),
      });
      return { ...timeRatio(set, ms.peer, ms.ours), bytes: send(JSON.stringify(records)) };
    },
  ),

  rowOver(
    SETS,
    '`createEvidenceStream`, all pages as text: speed over openlore',
    TWICE_AS_FAST,
    async (set) => {
      const records = set.records();
      const sections = toSections(records);
      for (const walk of [streamAll, streamAllWithOpenlore]) {
        const pages: unknown[][] = [];
        walk(sections, (text) => {
          assert(send(text) <= BUDGET);
          pages.push(Object.values(JSON.parse(text).evidence).flat());
        });
        assert(JSON.stringify(pages.flat()) === JSON.stringify(records));
      }
      const ms = await race({
        ours: () => streamAll(sections, send),
        peer: () => streamAllWithOpenlore(sections, send),
        floor: () => send(JSON.stringify(records)),
      });
      const measured = timeRatio(set, ms.peer, ms.ours);
      return {
        ...measured,
        bytes: send(JSON.stringify(records)),
        detail: `${measured.detail}; the floor would be ${(ms.peer / ms.floor).toFixed(2)}`,
      };
    },
  ),
];
