import { readFileSync } from 'node:fs';

const docs = readFileSync(new URL('../../../docs/redis.md', import.meta.url), 'utf8');

/** The rules that the docs give: the backend's own, and what the clients need besides. */
export const [BACKEND_RULES, CLIENT_RULES] = docs
  .match(/(?<=^ACL SETUSER budget ).*/gm)
  .map((line) => line.split(' '));

export const LOGIN = { username: 'budget', password: 'PASSWORD' };
