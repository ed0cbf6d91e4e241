import type { Readable, Writable } from 'node:stream';
import { toJson } from '@x/budget-core';
import { notes } from '@x/result-reader';
import { type Fields, fieldsOf, isFields } from '@x/tool-budget/internal';
import type { Sender } from '../call';
import { type Intake, Interceptor } from '../interceptor';
import type { Settings } from '../options';
import { errorResponse, idKey } from '../protocol';
import { resultOf } from '../result/view';
import { type Json, joinBatch, SplitBatches } from './batches';
import { MAX_MESSAGE_BYTES, readLines } from './lines';
import { parseMessage, splitBatch } from './parse';
import { Skeleton } from './skeleton';

/** One end of the relay: what it says, and where it listens. */
export interface Peer {
  from: Readable;
  to: Writable;
}

/** Passes lines between a client and a server verbatim, except those that the interceptor rewrites. */
export class Relay {
  readonly #interceptor: Interceptor;
  readonly #client: Peer;
  readonly #server: Peer;
  readonly #log: (line: string) => void;
  readonly #rewriting = new Set<Promise<void>>();
  readonly #forwarding = new Set<Promise<void> | undefined>();
  readonly #unanswered = new Set<unknown>();
  readonly #batches = new SplitBatches((json) => this.#sendLater(json));
  readonly #sender: Sender;

  constructor(settings: Settings, client: Peer, server: Peer, log: (line: string) => void) {
    this.#interceptor = new Interceptor(settings);
    this.#client = client;
    this.#server = server;
    this.#log = log;
    const forward = (request: Fields): void => void server.to.write(`${toJson(request)}\n`);
    this.#sender = {
      caller: () => ({ headers: {} }),
      get forward() {
        return server.to.writable ? forward : undefined;
      },
    };
    readLines(client.from, {
      onLine: (line) => this.#fromClient(line),
      onOversized: (skeleton) => this.#refuse(skeleton, client, server, tooLarge(skeleton)),
    });
    readLines(server.from, {
      onLine: (line) => this.#fromServer(line),
      onOversized: (skeleton) => this.#oversizedFromServer(skeleton),
    });
  }

  /** Whether the server owes the client a response. */
  get isServerBusy(): boolean {
    return this.#unanswered.size > 0;
  }

  /** Tells the server that the client has gone, after the requests that were held back. */
  async endRequests(): Promise<void> {
    await Promise.all(this.#forwarding);
    this.#server.to.end();
  }

  /** Resolves once every reply that was being made has been written. */
  async flush(): Promise<void> {
    this.#batches.closeAll();
    await Promise.all(this.#rewriting);
    await new Promise((resolve) => this.#client.to.write('', resolve));
  }

  #fromClient(line: Buffer): void {
    const parsed = parseMessage(line);
    if (!Array.isArray(parsed)) {
      const intake = this.#inbound(fieldsOf(parsed), line);
      if (!intake) write(line, this.#client, this.#server);
      else if (intake.response) this.#sendLater(intake.response.then(toJson));
      return;
    }
    const messages = parsed.map(fieldsOf);
    const sources = splitBatch(line);
    const intakes = messages.map((message, i) => this.#inbound(message, sources[i] as Buffer));
    if (!intakes.some(Boolean)) {
      write(line, this.#client, this.#server);
      return;
    }
    const forwarded = messages.filter((message, i) => !intakes[i]?.response && isRequest(message));
    this.#batches.open(
      intakes.flatMap((intake) => intake?.response?.then(toJson) ?? []),
      forwarded.map(({ id }) => id),
    );
    const rest = sources.filter((_, i) => !intakes[i]);
    if (rest.length > 0) write(`[${rest.join(',')}]\n`, this.#client, this.#server);
  }

  #inbound(message: Fields, source: Buffer): Intake | undefined {
    const exact = (): Fields => fieldsOf(parseMessage(source, 'exact'));
    const intake = this.#interceptor.inbound(message, this.#sender, exact);
    if (message.method === 'notifications/cancelled') {
      const { requestId } = fieldsOf(message.params);
      this.#unanswered.delete(idKey(requestId));
      this.#batches.take(requestId, undefined);
    } else if (!intake?.response && isRequest(message)) this.#unanswered.add(idKey(message.id));

    const forwarding = intake?.held?.then((next) => {
      this.#forwarding.delete(forwarding);
      if (next?.method) write(`${toJson(next)}\n`, this.#client, this.#server);
      else if (next) this.#send(next, this.#client);
    });
    if (forwarding) this.#forwarding.add(forwarding);
    return intake;
  }

  #fromServer(line: Buffer): void {
    const parsed = parseMessage(line);
    const messages = Array.isArray(parsed) ? parsed : [parsed];
    if (!messages.every(isFields)) {
      this.#strayFromServer(line);
      return;
    }
    const sources = Array.isArray(parsed) ? splitBatch(line) : [line];
    const members = messages.map((message, index) =>
      this.#outbound(message, sources[index] as Buffer),
    );
    const rest = members.filter((member) => member !== undefined);
    if (members.every((member, index) => member === sources[index])) {
      write(line, this.#server, this.#client);
    } else if (rest[0]) this.#sendLater(Array.isArray(parsed) ? joinBatch(rest) : rest[0]);
  }

  /** What the client is to get for a message, unless that is nothing, or goes in a batch. */
  #outbound(message: Fields, source: Buffer): Json | undefined {
    if (this.#interceptor.takeOwnResponse(message)) return undefined;
    const json =
      this.#interceptor.outbound(message)?.then((other) => (other ? toJson(other) : source)) ??
      source;
    if (message.method !== undefined) return json;
    this.#unanswered.delete(idKey(message.id));
    return this.#batches.take(message.id, json) ? undefined : json;
  }

  /** A log line goes to stderr. A damaged message could hold a secret, so only its size does. */
  #strayFromServer(line: Buffer): void {
    if (line.includes('"jsonrpc"')) {
      const reason = `The server sent a message of ${line.length} bytes that is not valid JSON.`;
      this.#refuse(new Skeleton().add(line), this.#server, this.#client, reason);
    } else if (line.toString().trim())
      this.#log(`server wrote to stdout: ${line.toString().trimEnd()}`);
  }

  /** A tool that succeeded still succeeds, so that the agent does not run it again. */
  #oversizedFromServer(skeleton: Skeleton): void {
    const { id, result } = skeleton.parse();
    const pending = this.#interceptor.pending(id);
    if (
      !isFields(result) ||
      (pending?.method !== 'tools/call' && pending?.method !== 'tasks/result')
    ) {
      this.#refuse(skeleton, this.#server, this.#client, tooLarge(skeleton));
      return;
    }
    const total = skeleton.messageBytes;
    const note = notes.dropped(total, MAX_MESSAGE_BYTES);
    const receipt = { ref: null, unit: 'bytes', offset: 0, shown: 0, total, note } as const;
    const carried = { isError: result.isError, resultType: result.resultType };
    pending.call.report({ type: 'not_kept', tool: pending.call.kind, reason: 'too_large' });
    const reply = resultOf(pending.call, { receipt, body: '' }, result, { links: [], carried });
    this.#send({ jsonrpc: '2.0', id, result: reply }, this.#client);
  }

  /** Whoever waits on a message that cannot be relayed gets an error instead. */
  #refuse(skeleton: Skeleton, sender: Peer, receiver: Peer, reason: string): void {
    this.#log(reason);
    const { id, method } = skeleton.parse();
    if (id === undefined) return;
    this.#send(errorResponse(id, reason), method === undefined ? receiver : sender);
  }

  #send(response: Fields, receiver: Peer): void {
    const line = Buffer.from(`${toJson(response)}\n`);
    if (receiver === this.#client) this.#fromServer(line);
    else receiver.to.write(line);
  }

  #sendLater(json: Json): void {
    const sending = Promise.resolve(json).then((text) => {
      this.#rewriting.delete(sending);
      // What is still bytes is the server's own line, with its line break.
      write(typeof text === 'string' ? `${text}\n` : text, this.#server, this.#client);
    });
    this.#rewriting.add(sending);
  }
}

function isRequest({ id, method }: Fields): boolean {
  return id !== undefined && method !== undefined;
}

/** Stops reading from the sender for as long as the receiver falls behind. */
function write(line: Buffer | string, sender: Peer, receiver: Peer): void {
  if (receiver.to.write(line) || sender.from.isPaused() || !receiver.to.writable) return;
  sender.from.pause();
  receiver.to.once('drain', () => sender.from.resume());
}

function tooLarge({ messageBytes }: Skeleton): string {
  return `A message of ${messageBytes} bytes is over mcp-budget's limit of ${MAX_MESSAGE_BYTES}.`;
}
