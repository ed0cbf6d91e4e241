// Calls of the three reading tools on a user's own, live result.
import type { Receipt } from '@x/mcp-budget';
import { splitReply } from './connection';
import { type Format, makeRows, NEEDLE, type Row, toLine, toText } from './data';
import type { Random } from './random';
import { expectEqual, type Held, noteRefusal, saysUnknown, type User, type World } from './user';

/** A call, and how to judge its reply. */
interface Reading {
  tool: string;
  args: Record<string, unknown>;
  compare(receipt: Receipt, body: string): [actual: unknown, expected: unknown];
}

export type Reader = (rows: Row[], format: Format, random: Random) => Reading;

export async function read(user: User, world: World, held: Held, reader: Reader): Promise<void> {
  const { ref, format, seed, issuedBy } = held;
  const { tool, args, compare } = reader(makeRows(user.name, seed), format, user.random);
  const reply = await user.call(tool, { ref, ...args });
  if (noteRefusal(world, reply)) return;
  if (reply.isError) {
    const violation = saysUnknown(reply) ? 'live refs reported unknown' : 'wrong replies';
    world.tally.check(false, violation, reply.text);
    return;
  }
  const { receipt, body } = splitReply(reply);
  expectEqual(world, reply, ...compare(receipt, body));
  if (issuedBy.replica.outage.hasStruckSince(issuedBy.sentAt)) {
    world.tally.add('refs read after their replica was killed');
  }
}

export const expand: Reader = (rows, format, random) => {
  const offset = random(rows.length);
  return {
    tool: 'expand_result',
    args: { offset, limit: 1 + random(300) },
    compare(receipt, body) {
      const end = offset + Math.max(receipt.shown, 1);
      const wanted = rows.slice(offset, end);
      const lines = body.replace(/\n$/, '').split('\n');
      const shown = format === 'text' ? lines : lines.map((line) => parseRow(line, receipt));
      return [
        [shown, ...placeOf(receipt)],
        [format === 'text' ? wanted.map(toLine) : wanted, ...place(offset, end, rows.length)],
      ];
    },
  };
};

export const expandRaw: Reader = (rows, format, random) => {
  const bytes = Buffer.from(toText(rows, format));
  // A space is always the start of a character.
  const offset = Math.max(bytes.indexOf(' ', random(bytes.length)), 0);
  return {
    tool: 'expand_result',
    args: { raw: true, offset },
    compare(receipt, body) {
      const end = offset + Math.max(receipt.shown, 1);
      return [
        [Buffer.from(body), ...placeOf(receipt)],
        [bytes.subarray(offset, end), ...place(offset, end, bytes.length)],
      ];
    },
  };
};

export const search: Reader = (rows, _format, random) => {
  const hits = rows.filter(({ note }) => note.includes(NEEDLE));
  const regex = random(4) === 0;
  return {
    tool: 'search_result',
    args: { pattern: regex ? `${NEEDLE}-\\d+` : NEEDLE, regex },
    compare(receipt, body) {
      const lines = body.split('\n').filter((line) => line && !/^\d+- /.test(line));
      const matched = lines.filter((line, i) => line.includes(`${NEEDLE}-${hits[i]?.id}.`));
      return [
        [matched.length, ...placeOf(receipt)],
        [receipt.shown, ...place(0, lines.length, hits.length)],
      ];
    },
  };
};

export const query: Reader = (rows, format, random) => {
  const least = random(10_000);
  const amounts = rows.map(({ amount }) => amount).filter((amount) => amount >= least);
  const amountOf = format === 'json' ? '.amount' : 'split(" ")[0] | tonumber';
  return {
    tool: 'query_result',
    args: { jq: `map(${amountOf} | select(. >= ${least})) | [length, add // 0]` },
    compare: (_receipt, body) => [
      body,
      `[${amounts.length},${amounts.reduce((a, b) => a + b, 0)}]`,
    ],
  };
};

function parseRow(line: string, { columns }: Receipt): unknown {
  const row = JSON.parse(line);
  return columns ? Object.fromEntries(columns.map((key, i) => [key, row[i]])) : row;
}

function placeOf({ offset, total, next }: Receipt): unknown[] {
  return [offset, total, next?.arguments.offset];
}

function place(offset: number, end: number, total: number): unknown[] {
  return [offset, total, end < total ? end : undefined];
}
