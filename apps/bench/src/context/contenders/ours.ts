import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toolDefinitions } from '@x/result-reader';
import type { Connection } from '../../connection';
import { parseReply } from '../../reader';
import { type Call, onOneLine, query } from '../question';
import type { Contender, Step } from './contender';

/** A string literal, or a field that a jq program names: `.name` or `."a name"`. */
const JQ_FIELD = /\.(?:"([^"]+)"|([a-z_]\w*))|"(?:\\.|[^"\\])*"/gi;

/** `proxy` is the proxy in front of the real filesystem server. */
export function ours(proxy: Connection): Contender {
  return {
    name: 'context-budget',
    tools: Object.values(toolDefinitions).map(({ name, description, inputSchema }) => ({
      name,
      description,
      inputSchema,
    })),
    mustAnswer: true,
    async begin(question, folder) {
      const views: string[] = [];
      for (const [index, text] of question.results.entries()) {
        const path = join(folder, `${index}`);
        writeFileSync(path, text);
        views.push(await proxy.call('read_text_file', { path }));
      }
      const [ref, other_ref] = views.map((view) => parseReply(view).receipt.ref);
      const send = async (call: Call): Promise<Step> => {
        const args = { ref, other_ref, ...call.args };
        const reply = await proxy.call(call.tool, args);
        // A count in the receipt must not pass for the answer.
        return { args, reply, body: parseReply(reply).lines.join('\n') };
      };
      return {
        firstReplies: views,
        async followUp() {
          const seen = [question.title, ...views].join('\n');
          const call = typeof question.ours === 'function' ? question.ours(seen) : question.ours;
          if (hasSeenFields(call, seen)) return [await send(call)];
          // The view has left out a name, so the model has to ask for the names first.
          const inputs = other_ref ? '.,$other' : '.';
          const look = await send(
            query(`[${inputs}|..|objects|keys[]]|unique`, { path: call.args.path }),
          );
          assert(hasSeenFields(call, seen + look.reply), `Unseen field: ${question.title}`);
          return [{ ...look, body: '' }, await send(call)];
        },
      };
    },
  };
}

/** Whether every field that the call names is in `seen`. */
function hasSeenFields({ args }: Call, seen: string): boolean {
  return [...String(args.jq ?? '').matchAll(JQ_FIELD)]
    .flatMap(([, quoted, bare]) => quoted ?? bare ?? [])
    .every((field) => onOneLine(field).test(seen));
}
