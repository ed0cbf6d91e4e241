// One user's way to the service: a client for each replica, and the checks that every reply gets.
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import type { Receipt } from '@x/mcp-budget';
import type { Random } from './random';
import type { Replica } from './replica';
import { BUDGET_BYTES, CALL_TIMEOUT_MS } from './settings';
import type { Tally } from './tally';

export interface Reply {
  text: string;
  isError: boolean;
  replica: Replica;
  sentAt: number;
}

export type Call = (tool: string, args: Record<string, unknown>) => Promise<Reply>;

export interface ConnectionOptions {
  name: string;
  token: string;
  isModern: boolean;
  replicas: Replica[];
  random: Random;
  tally: Tally;
  timeoutMs?: number;
  /** Hears of each reply as it arrives. */
  onReply?: (tool: string, sentAt: number) => void;
}

export async function connect(options: ConnectionOptions): Promise<Call> {
  const { name, replicas, random, tally } = options;
  const clients = await Promise.all(replicas.map(({ url }) => openClient(url, options)));

  const callOn = async (index: number, tool: string, args: object): Promise<Reply> => {
    const sentAt = performance.now();
    const { _meta, ...result } = await (clients[index] as Client).callTool(
      { name: tool, arguments: { ...args } },
      { timeout: options.timeoutMs ?? CALL_TIMEOUT_MS },
    );
    options.onReply?.(tool, sentAt);
    // The client strips this field of a modern result, but it was sent.
    const sent = options.isModern ? { ...result, resultType: 'complete' } : result;
    const bytes = Buffer.byteLength(JSON.stringify(sent));
    const text = result.content.map((block) => (block.type === 'text' ? block.text : '')).join('');
    const owners = text.match(/<user\d+>/g) ?? [];
    tally.largestReplyBytes = Math.max(tally.largestReplyBytes, bytes);
    tally.check(bytes <= BUDGET_BYTES, 'replies over budget', `${tool} sent ${bytes} bytes`);
    tally.check(
      owners.every((owner) => owner === name),
      'foreign reads',
      text,
    );
    return { text, isError: result.isError === true, replica: replicas[index] as Replica, sentAt };
  };

  // Like a load balancer, it picks either replica, and turns to the other if that one is dead.
  return async (tool, args) => {
    const index = random(replicas.length);
    const sentAt = performance.now();
    try {
      return await callOn(index, tool, args);
    } catch (error) {
      if (!replicas[index]?.outage.explains(sentAt)) throw error;
      tally.add('calls cut off by the kill');
      return callOn((index + 1) % replicas.length, tool, args);
    }
  };
}

export function splitReply({ text }: Reply): { receipt: Receipt; body: string } {
  const [first = '', ...lines] = text.split('\n');
  return { receipt: JSON.parse(first), body: lines.join('\n') };
}

export async function openClient(
  url: URL,
  { token, isModern }: Pick<ConnectionOptions, 'token' | 'isModern'>,
): Promise<Client> {
  const client = new Client(
    { name: 'soak-client', version: '0.1.0' },
    isModern ? { versionNegotiation: { mode: { pin: '2026-07-28' } } } : {},
  );
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(url, { requestInit }));
  await client.listTools();
  return client;
}
