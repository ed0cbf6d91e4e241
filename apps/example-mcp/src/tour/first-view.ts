// The tour's opening: what a model gets of a tool that knows nothing of budgets.
import type { Client } from '@modelcontextprotocol/client';
import { describeLargest } from '../files';
import { readPage } from './read-back';

/** Prints the reply beside the size of the result. */
export async function showFirstView(client: Client, root: string): Promise<void> {
  const records = await describeLargest(root);
  const resultBytes = Buffer.byteLength(JSON.stringify(records, null, 2));
  const { text } = await readPage(client, 'describe_largest', {});
  const [result, shown] = [resultBytes, Buffer.byteLength(text)].map((n) => n.toLocaleString('en'));
  console.log(
    `describe_largest returns ${records.length} records in ${result} bytes. The model gets ${shown}:`,
  );
  console.log(`${text.replace(/^/gm, '  | ')}\n`);
}
