// Resumes the chat on stdin a day later, with the built package, and asks its first result a question.
import { text } from 'node:stream/consumers';
import { withBudget } from '../../dist/adapter-ai-sdk.js';
import { budgetMiddleware } from '../../dist/adapter-langchain.js';
import { budgetRunner } from '../../dist/adapter-openai-agents.js';
import { frameworksWith } from './frameworks.mjs';

const DAY_MS = 24 * 60 * 60 * 1000;
for (const clock of [Date, performance]) {
  const now = clock.now.bind(clock);
  clock.now = () => now() + DAY_MS;
}

const { framework, saved, query } = JSON.parse(await text(process.stdin));
const turn = frameworksWith({ withBudget, budgetMiddleware, budgetRunner })[framework];
const moves = [() => ['query_result', query], (reply) => reply];
const { requests, text: reply } = await turn({ tools: { rows: () => [] }, moves, saved });
console.log(JSON.stringify({ prompt: requests[0].prompt, reply }));
