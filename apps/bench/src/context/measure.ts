import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE } from '../downloads';
import { atMost, type Row } from '../row';
import { CONTENDERS } from './contenders';
import { isAnswered, makeQuestions } from './questions';

interface Cost {
  contender: string;
  bytes: number;
  calls: number;
  isAnswered: boolean;
}

/** For each question, what it cost each contender. Ours comes first. */
export type Costs = Array<{ title: string; costs: Cost[] }>;

let measured: Promise<Costs> | undefined;

export function contextCosts(): Promise<Costs> {
  measured ??= measureAll();
  return measured;
}

async function measureAll(): Promise<Costs> {
  const all: Costs = [];
  for (const question of makeQuestions()) {
    const costs: Cost[] = [];
    for (const [contender, ask] of Object.entries(CONTENDERS)) {
      const folder = mkdtempSync(join(CACHE, 'question-'));
      const replies = await ask(question, folder).finally(() =>
        rmSync(folder, { recursive: true }),
      );
      const bytes = Buffer.byteLength(replies.join(''));
      costs.push({
        contender,
        bytes,
        calls: replies.length,
        isAnswered: isAnswered(question, replies),
      });
    }
    assert(costs[0]?.isAnswered, question.title);
    all.push({ title: question.title, costs });
  }
  return all;
}

function contextRow(peer: string, goal: Row['goal']): Row {
  return {
    title: `Context for a question: our bytes over those of ${peer}`,
    goal,
    async *measure() {
      for (const { title, costs } of await contextCosts()) {
        const [ours, theirs] = [costs[0], costs.find(({ contender }) => contender === peer)] as [
          Cost,
          Cost,
        ];
        const detail = `${ours.bytes} / ${theirs.bytes} bytes${theirs.isAnswered ? '' : ', unanswered'}`;
        yield { set: title, isTuned: true, ratio: ours.bytes / theirs.bytes, detail };
      }
    },
  };
}

export const contextRows: Row[] = [
  contextRow('Pi', atMost(0.1)),
  contextRow('deepagents', { better: 'lower' }),
];

export function contextTable(all: Costs): string {
  const cell = ({ bytes, calls, isAnswered: answered }: Cost): string =>
    `${bytes.toLocaleString('en')} in ${calls}${answered ? '' : ', **no answer**'}`;
  const names = Object.keys(CONTENDERS);
  return [
    `| Bytes, in how many calls | ${names.join(' | ')} |`,
    `|---${'|---'.repeat(names.length)}|`,
    ...all.map(({ title, costs }) => `| ${title} | ${costs.map(cell).join(' | ')} |`),
  ].join('\n');
}
