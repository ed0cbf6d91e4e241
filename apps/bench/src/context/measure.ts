import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { connect, FILESYSTEM_SERVER, proxied } from '../connection';
import { CACHE } from '../downloads';
import type { Contender } from './contenders/contender';
import { deepagents } from './contenders/deepagents';
import { ours } from './contenders/ours';
import { fileAndShell } from './contenders/shell';
import { isStated, type Question, showsAnswer } from './question';
import { jsonQuestions } from './questions/json';
import { otherDataQuestions } from './questions/other-data';
import { textQuestions } from './questions/text';

/** What one question cost one contender. */
export interface Cost {
  /** Of every reply, and of the arguments of every call after the tool's own. */
  bytes: number;
  /** The part of that which came in place of the results. */
  firstBytes: number;
  /** With the tool's own. */
  calls: number;
  isAnswered: boolean;
}

export interface Score {
  name: string;
  definitionBytes: number;
  /** One for each question. */
  costs: Cost[];
}

export interface Comparison {
  questions: Array<Pick<Question, 'title' | 'format'>>;
  scores: [ours: Score, shell: Score, deepagents: Score];
}

export async function compare(): Promise<Comparison> {
  const questions = [...jsonQuestions(), ...otherDataQuestions(), ...textQuestions()];
  const root = mkdtempSync(join(CACHE, 'questions-'));
  const proxy = await connect(proxied(FILESYSTEM_SERVER, root));
  const score = async (contender: Contender): Promise<Score> => {
    const costs: Cost[] = [];
    for (const question of questions)
      costs.push(await ask(contender, question, mkdtempSync(join(root, 'question-'))));
    const definitionBytes = bytesOf(contender.tools.map((tool) => JSON.stringify(tool)));
    return { name: contender.name, definitionBytes, costs };
  };
  try {
    return {
      questions: questions.map(({ title, format }) => ({ title, format })),
      scores: [await score(ours(proxy)), await score(fileAndShell), await score(deepagents)],
    };
  } finally {
    await proxy.close();
    rmSync(root, { recursive: true });
  }
}

async function ask(contender: Contender, question: Question, folder: string): Promise<Cost> {
  const { firstReplies, followUp } = await contender.begin(question, folder);
  const isDone = isStated(question, firstReplies);
  // A route is checked even where it is not needed, so that it works on the day it is.
  const route = isDone && !contender.mustAnswer ? [] : await followUp();
  const shown = route.map(({ reply, body }) => body ?? reply).join('\n');
  const isRouteRight = showsAnswer(question, shown);
  assert(isRouteRight || !contender.mustAnswer, `${contender.name}: ${question.title}\n${shown}`);

  const steps = isDone ? [] : route;
  const later = steps.flatMap(({ args, reply }) => [JSON.stringify(args), reply]);
  return {
    bytes: bytesOf([...firstReplies, ...later]),
    firstBytes: bytesOf(firstReplies),
    calls: firstReplies.length + steps.length,
    isAnswered: isDone || isRouteRight,
  };
}

function bytesOf(texts: string[]): number {
  return Buffer.byteLength(texts.join(''));
}
