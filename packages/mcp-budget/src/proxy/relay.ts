import { toJson } from '@x/budget-core';
import { inTurns, writeJson } from '@x/budget-core/internal';
import { type Fields, fieldsOf, type Pieces } from '@x/tool-budget/internal';
import type { Sender } from '../call';
import type { Intake, Interceptor } from '../interceptor';
import { CANCELLED, errorResponse, idKey, isMessage, isRequest, type Outcome } from '../protocol';
import { Backlog } from './backlog';
import { batchOf, type Json, joinBatch, SplitBatches } from './batches';
import { LINE_BREAK, readLines } from './lines';
import { droppedResult, tooLarge } from './oversized';
import { type Line, parseLine, splitBatch } from './parse';
import type { Peer } from './peer';

/** Passes lines between a client and a server verbatim, except those that the interceptor rewrites. */
export class Relay {
  readonly #interceptor: Interceptor;
  readonly #client: Peer;
  readonly #server: Peer;
  readonly #log: (line: string) => void;
  readonly #backlog: Backlog;
  readonly #forwarding = new Set<Promise<void> | undefined>();
  readonly #unanswered = new Set<unknown>();
  readonly #batches = new SplitBatches((json) => this.#backlog.send(json));
  readonly #sender: Sender;

  constructor(interceptor: Interceptor, client: Peer, server: Peer, log: (line: string) => void) {
    this.#interceptor = interceptor;
    this.#client = client;
    this.#server = server;
    this.#log = log;
    this.#backlog = new Backlog(client, server);
    const forward = (request: Fields): void => void server.to.write(`${toJson(request)}\n`);
    this.#sender = {
      caller: () => ({ headers: {} }),
      get forward() {
        return server.to.writable ? forward : undefined;
      },
    };
    readLines(client.from, (line) => this.#fromClient(line));
    readLines(server.from, (line) => this.#fromServer(line));
    server.from.on('end', () => this.#interceptor.endOfServer());
    client.to.on('error', () => this.abandon());
    // A client that has ended its input may still wait for replies. On a socket, this fails if not.
    client.from.on('end', () => client.to.write(''));
  }

  /** How many responses the server owes the client. */
  get owedByServer(): number {
    return this.#unanswered.size;
  }

  /** Tells the server that the client has gone, after the requests that were held back. */
  async endRequests(): Promise<void> {
    await Promise.all(this.#forwarding);
    this.#server.to.end();
  }

  /** Stops the work on every reply, since nobody waits for it. */
  abandon(): void {
    this.#interceptor.close();
  }

  /** Resolves once every reply that was being made has been written. */
  flush(): Promise<void> {
    this.#batches.closeAll();
    return this.#backlog.flush();
  }

  #fromClient(line: Line): void {
    const { pieces, state } = line;
    if (state === 'oversized') {
      this.#refuse(line, this.#client, this.#server, tooLarge(line));
      return;
    }
    const value = state === 'sound' ? line.value : undefined;
    if (!Array.isArray(value)) {
      const message = fieldsOf(value);
      const intake = this.#inbound(message, pieces);
      if (!intake) this.#toServer(pieces, [message]);
      else if (intake.response) this.#backlog.send(lineOf(intake.response));
      return;
    }
    const messages = value.map(fieldsOf);
    const sources = splitBatch(line);
    const intakes = messages.map((message, i) => this.#inbound(message, sources[i] as Pieces));
    if (!intakes.some(Boolean)) {
      this.#toServer(pieces, messages);
      return;
    }
    const forwarded = messages.filter((message, i) => !intakes[i]?.response && isRequest(message));
    this.#batches.open(
      intakes.flatMap((intake, i) =>
        intake?.response ? [[messages[i]?.id, lineOf(intake.response)]] : [],
      ),
      forwarded.map(({ id }) => id),
    );
    const rest = sources.filter((_, i) => !intakes[i]);
    if (rest.length > 0) this.#toServer(batchOf(rest), forwarded);
  }

  /** A client would notice if the server closed its input. Behind us it cannot, so its requests get errors. */
  #toServer(line: Pieces, messages: Fields[]): void {
    this.#server.write(line, this.#client, () => {
      for (const { id } of messages.filter(isRequest)) {
        if (!this.#unanswered.has(idKey(id))) continue;
        this.#respond(errorResponse(id, 'The server takes no more requests.'), this.#client);
      }
    });
  }

  #inbound(message: Fields, source: Pieces): Intake | undefined {
    const opened = (): Fields => fieldsOf(parseLine(source, true).value);
    const intake = this.#interceptor.inbound(message, this.#sender, opened);
    if (message.method === 'notifications/cancelled') {
      const { requestId } = fieldsOf(message.params);
      this.#unanswered.delete(idKey(requestId));
      this.#batches.cancel(requestId);
    } else if (!intake?.response && isRequest(message)) this.#unanswered.add(idKey(message.id));

    const forwarding = intake?.held?.then(async (next) => {
      if (next?.method) this.#toServer((await lineOf(next)) as Pieces, [next]);
      else if (next) this.#respond(next, this.#client);
      this.#forwarding.delete(forwarding);
    });
    if (forwarding) this.#forwarding.add(forwarding);
    const work = intake?.response ?? forwarding;
    if (work) this.#backlog.addAnswer(work);
    return intake;
  }

  #fromServer(line: Line): void {
    const { value, state, byteLength } = line;
    const messages = Array.isArray(value) ? value : [value];
    if (state !== 'sound' || !messages.every(isMessage)) {
      if (state === 'oversized') this.#oversizedFromServer(line);
      else this.#strayFromServer(line);
      return;
    }
    const sources = Array.isArray(value) ? splitBatch(line) : [line.pieces];
    const members = messages.map((message, index) =>
      this.#outbound(message, sources[index] as Pieces),
    );
    const rest = members.filter((member) => member !== undefined);
    if (members.every((member, index) => member === sources[index])) {
      this.#client.write(line.pieces, this.#server);
    } else if (rest[0])
      this.#backlog.send(Array.isArray(value) ? joinBatch(rest) : rest[0], byteLength);
  }

  /** What to send the client for a server's message. Nothing if it was for us, or waits in a batch. */
  #outbound(message: Fields, source: Pieces): Json | undefined {
    if (this.#interceptor.takeOwnResponse(message)) return undefined;
    const outcome = this.#interceptor.outbound(message);
    const json = outcome ? lineOf(outcome, source) : source;
    if (message.method !== undefined) return json;
    this.#unanswered.delete(idKey(message.id));
    return this.#batches.take(message.id, json) ? undefined : json;
  }

  /** Moves a log line to stderr. If the line may hold a message, and so a secret, only its size is logged. */
  #strayFromServer(line: Line): void {
    const bytes = Buffer.concat(line.pieces);
    const mayHoldMessage = bytes.includes('"jsonrpc"');
    if (mayHoldMessage && line.state === 'damaged') {
      const reason = `The server sent a message of ${bytes.length} bytes that is not valid JSON.`;
      this.#refuse(line, this.#server, this.#client, reason);
    } else if (mayHoldMessage) {
      this.#log(`server wrote ${bytes.length} bytes to stdout that are not a message.`);
    } else if (bytes.toString().trim()) {
      this.#log(`server wrote to stdout: ${bytes.toString().trimEnd()}`);
    }
  }

  #oversizedFromServer(line: Line): void {
    const dropped = droppedResult(line, this.#interceptor.pending(fieldsOf(line.value).id));
    if (dropped) this.#respond(dropped, this.#client);
    else this.#refuse(line, this.#server, this.#client, tooLarge(line));
  }

  /** Whoever waits on a message that cannot be relayed gets an error instead. */
  #refuse({ value }: Line, sender: Peer, receiver: Peer, reason: string): void {
    this.#log(reason);
    const { id, method } = fieldsOf(value);
    if (id === undefined) return;
    this.#respond(errorResponse(id, reason), method === undefined ? receiver : sender);
  }

  /** Sends a response that we made, as if it came from the other peer. */
  #respond(response: Fields, receiver: Peer): void {
    const line = Buffer.from(`${toJson(response)}\n`);
    if (receiver === this.#server) receiver.to.write(line);
    else {
      this.#fromServer(parseLine([line]));
      this.#backlog.holdClientIfBehind();
    }
  }
}

/** The line to send for a message, if any. `source` is sent if the message was left unchanged. */
async function lineOf(
  outcome: Outcome | Promise<Outcome>,
  source?: Pieces,
): Promise<Pieces | undefined> {
  const message = await outcome;
  if (message === CANCELLED) return undefined;
  return message ? [...(await inTurns(writeJson(message))), LINE_BREAK] : source;
}
