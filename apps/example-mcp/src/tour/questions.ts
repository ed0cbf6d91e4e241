// In this part of the tour, a query and a search each answer a question, without reading the result.
import { isDeepStrictEqual } from 'node:util';
import type { Client } from '@modelcontextprotocol/client';
import type { FileRow } from '../files';
import { type Page, readPage, readRows } from './read-back';

interface Question {
  text: string;
  tool: string;
  args: Record<string, unknown>;
  /** What the reply says, and what the list of files itself says. */
  answerIn(reply: Page): unknown;
  answerFor(files: FileRow[]): unknown;
}

const QUESTIONS: Question[] = [
  {
    text: 'Which three files are the largest?',
    tool: 'query_result',
    args: { jq: 'sort_by(-.bytes)[:3][]' },
    answerIn: readRows,
    answerFor: (files) => files.toSorted((a, b) => b.bytes - a.bytes).slice(0, 3),
  },
  {
    text: 'How many READMEs are there, and where are the first three?',
    tool: 'search_result',
    args: { pattern: 'README', limit: 3 },
    answerIn: ({ receipt }) => receipt.total,
    answerFor: (files) => files.flatMap(({ path }) => path.match(/README/g) ?? []).length,
  },
];

const figure = (value: number): string => value.toLocaleString('en');

/** Prints each exchange and what it cost. Returns whether the answers were right. */
export async function answerQuestions(client: Client, files: FileRow[]): Promise<boolean> {
  const view = await readPage(client, 'list_files', {});
  const { ref, shown = 0 } = view.receipt;
  const resultBytes = Buffer.byteLength(JSON.stringify(files));
  const viewBytes = Buffer.byteLength(view.text);
  console.log(
    `The result of list_files is ${figure(resultBytes)} bytes of JSON.\n` +
      `The model is shown ${shown} of its ${figure(files.length)} rows and a ref, in ${figure(viewBytes)} bytes.\n`,
  );

  let areRight = true;
  for (const { text, tool, args, answerIn, answerFor } of QUESTIONS) {
    const input = JSON.stringify({ ref, ...args });
    const reply = await readPage(client, tool, { ref, ...args });
    const isRight = isDeepStrictEqual(answerIn(reply), answerFor(files));
    areRight &&= isRight;
    const spent = viewBytes + Buffer.byteLength(input + reply.text);
    const share =
      spent < resultBytes
        ? `${((spent / resultBytes) * 100).toPrecision(2)}% of the result`
        : 'more than the result: a list this short is cheaper to send whole';
    console.log(`${text}\n  > ${tool} ${input}\n${reply.text.replace(/^/gm, '  < ')}`);
    console.log(
      `  ${isRight ? 'Right' : 'WRONG'}, by the folder itself. With the first view it took ${figure(spent)} bytes, ${share}.\n`,
    );
  }
  return areRight;
}
