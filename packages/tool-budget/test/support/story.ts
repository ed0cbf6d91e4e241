// The same story for each framework: a large result, one query, and an answer.
export const ORDERS = Array.from({ length: 5000 }, (_, id) => ({ id, total: id % 97 }));
export const JQ = 'map(select(.total == 96)) | length';
export const ANSWER = '51';

export const LOG = Array.from({ length: 5000 }, (_, line) => `line ${line}`).join('\n');
export const PIXEL = 'iVBORw0KGgo='.padStart(20_000, 'A');

/** What an MCP server sends for the orders: twice, and with a picture. */
export const MCP_RESULT = {
  content: [
    { type: 'text', text: JSON.stringify(ORDERS) },
    { type: 'image', data: PIXEL, mimeType: 'image/png' },
  ],
  structuredContent: { result: ORDERS },
};

export const receiptOf = (text: string) => JSON.parse(text.split('\n', 1)[0]);
export const bodyOf = (text: string) => text.replace(/^[^\n]*\n?/, '');

/** A model's next move, from the text of the last tool result: a call, or else its answer. */
export type Move = (last: string) => [tool: string, args: object] | string;

export const callOrders: Move = () => ['orders', {}];
export const askCount: Move = (view) => ['query_result', { ref: receiptOf(view).ref, jq: JQ }];
export const askLoosely: Move = (view) => [
  'expand_result',
  { ref: receiptOf(view).ref, offset: '25', limit: '1', path: null, raw: null },
];
export const repeat: Move = (last) => last;
export const answer: Move = (last) => bodyOf(last);
export const done: Move = () => 'Done.';

/** About `bytes` of rows, which differ for each `n`. */
export const rowsOf = (n: number, bytes: number) =>
  Array.from({ length: Math.floor(bytes / 50) }, (_, id) => ({
    id: 1000 + id,
    of: 1000 + n,
    note: 'a row of the table',
  }));

export const bytesOf = (texts: string[]) => Buffer.byteLength(texts.join(''));
export const READERS = ['expand_result', 'search_result', 'query_result'];

/** The whole text behind a ref. `expand` answers a call of `expand_result`. */
export async function readWhole(expand: (args: object) => Promise<string>, ref: string) {
  let whole = '';
  for (let args = { ref, raw: true }; args; ) {
    const text = await expand(args);
    whole += bodyOf(text);
    args = receiptOf(text).next?.arguments;
  }
  return whole;
}
