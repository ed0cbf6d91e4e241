import type { Readable, Writable } from 'node:stream';
import { toJson } from '@x/budget-core';
import { notes, writeReply } from '@x/result-reader';
import { Interceptor } from '../interceptor';
import type { Settings } from '../options';
import { errorResponse, type Fields, fieldsOf, idKey, isFields } from '../protocol';
import { resultOf } from '../result/view';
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
  readonly #unanswered = new Set<unknown>();

  constructor(settings: Settings, client: Peer, server: Peer, log: (line: string) => void) {
    this.#interceptor = new Interceptor(settings);
    this.#client = client;
    this.#server = server;
    this.#log = log;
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

  /** Resolves once every reply that was being made has been written. */
  async flush(): Promise<void> {
    await Promise.all(this.#rewriting);
    await new Promise((resolve) => this.#client.to.write('', resolve));
  }

  #fromClient(line: Buffer): void {
    const parsed = parseMessage(line);
    const isForwarded = (message: unknown): boolean => !this.#answerLocally(fieldsOf(message));
    if (!Array.isArray(parsed)) {
      if (isForwarded(parsed)) write(line, this.#client, this.#server);
      return;
    }
    const rest = splitBatch(line).filter((_, index) => isForwarded(parsed[index]));
    if (rest.length === parsed.length) write(line, this.#client, this.#server);
    else if (rest.length > 0) write(`[${rest.join(',')}]\n`, this.#client, this.#server);
  }

  #answerLocally(message: Fields): boolean {
    const response = this.#interceptor.inbound(message, {});
    if (response) this.#sendLater(response.then(toJson));
    else if (message.method === 'notifications/cancelled') {
      this.#unanswered.delete(idKey(fieldsOf(message.params).requestId));
    } else if (message.method !== undefined && message.id !== undefined) {
      this.#unanswered.add(idKey(message.id));
    }
    return response !== undefined;
  }

  #fromServer(line: Buffer): void {
    const parsed = parseMessage(line);
    const messages = Array.isArray(parsed) ? parsed : [parsed];
    if (!messages.every(isFields)) {
      this.#strayFromServer(line);
      return;
    }
    const rewritten = messages.map((message) => this.#outbound(message)?.then(toJson));
    if (!rewritten.some(Boolean)) write(line, this.#server, this.#client);
    else if (!Array.isArray(parsed)) this.#sendLater(rewritten[0] as Promise<string>);
    else {
      const members = splitBatch(line).map((member, index) => rewritten[index] ?? member);
      this.#sendLater(Promise.all(members).then((all) => `[${all.join(',')}]`));
    }
  }

  #outbound(message: Fields): Promise<Fields> | undefined {
    if (message.method === undefined) this.#unanswered.delete(idKey(message.id));
    return this.#interceptor.outbound(message);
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
    const text = writeReply({ ref: null, unit: 'bytes', offset: 0, shown: 0, total, note });
    const carried = { isError: result.isError, resultType: result.resultType };
    pending.call.report({ type: 'not_kept', tool: pending.call.kind, reason: 'too_large' });
    this.#send(
      { jsonrpc: '2.0', id, result: resultOf(text, result, { media: [], carried }) },
      this.#client,
    );
  }

  /** Whoever waits on a message that cannot be relayed gets an error instead. */
  #refuse(skeleton: Skeleton, sender: Peer, receiver: Peer, reason: string): void {
    this.#log(reason);
    const { id, method } = skeleton.parse();
    if (id === undefined) return;
    this.#send(errorResponse(id, reason), method === undefined ? receiver : sender);
  }

  #send(response: Fields, receiver: Peer): void {
    const rewritten = receiver === this.#client ? this.#outbound(response) : undefined;
    if (rewritten) this.#sendLater(rewritten.then(toJson));
    else receiver.to.write(`${toJson(response)}\n`);
  }

  #sendLater(json: Promise<string>): void {
    const sending = json.then((text) => {
      this.#rewriting.delete(sending);
      write(`${text}\n`, this.#server, this.#client);
    });
    this.#rewriting.add(sending);
  }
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
