// Puts an interceptor on a transport of the SDK. It is changed in place, because the SDK tests it
// with `instanceof`.
import { type Fields, fieldsOf } from '@x/tool-budget/internal';
import type { Exchange } from './call';
import type { Interceptor } from './interceptor';
import { CANCELLED, isRequest } from './protocol';
import type { Caller } from './scope';

/** What a transport knows of a request. SDK 1 has `requestInfo`, and SDK 2 has `request`. */
interface Extra extends Pick<Caller, 'authInfo'> {
  requestInfo?: { headers: Record<string, string | string[] | undefined> };
  request?: { headers: Iterable<[string, string]> };
}

interface SendOptions {
  /** From revision 2026-07-28 on, a client on HTTP cancels by aborting this, and sends nothing. */
  requestSignal?: AbortSignal | undefined;
}

export interface Transport {
  start(): Promise<void>;
  send(message: Fields, options?: SendOptions): Promise<void>;
  close(): Promise<void>;
  onclose?: (() => void) | undefined;
  onmessage?: ((message: Fields, extra?: Extra) => void) | undefined;
  onerror?: ((error: Error) => void) | undefined;
  sessionId?: string | undefined;
}

export type Connect = (transport: Transport, options?: unknown) => Promise<void>;

/** Connects a server, whose requests come in and whose results go out. */
export function connectServer(connect: Connect, newInterceptor: () => Interceptor): Connect {
  return (transport, options) => {
    // The SDK sets `onmessage` and then calls `start`, and no message arrives before that.
    const start = transport.start;
    transport.start = () => {
      transport.start = start;
      interceptServer(transport, newInterceptor());
      return transport.start();
    };
    return connect(transport, options);
  };
}

function interceptServer(transport: Transport, interceptor: Interceptor): void {
  const deliver = transport.onmessage;
  const send = transport.send.bind(transport);

  const exchange = new StatelessExchange(transport);
  closeWith(transport, interceptor);

  transport.onmessage = (message, extra) => {
    const forward = (request: Fields): void => deliver?.(request, extra);
    const caller = (): Caller => callerOf(extra, transport.sessionId);
    const isStateless = (extra?.request ?? extra?.requestInfo) && !transport.sessionId;
    exchange.messages++;
    const sender = { caller, forward, exchange: isStateless ? exchange : undefined };
    const intake = interceptor.inbound(message, sender);
    if (!intake) return forward(message);
    const done =
      intake.response?.then((own) => (own === CANCELLED ? undefined : send(own))) ??
      intake.held?.then((next) => next && (next.method ? forward(next) : transport.send(next)));
    done?.catch((error) => transport.onerror?.(error));
  };
  transport.send = (message, options) => {
    if (interceptor.takeOwnResponse(message)) return Promise.resolve();
    return (
      interceptor
        .outbound(message)
        ?.then((bounded = message) =>
          bounded === CANCELLED ? undefined : send(bounded, options),
        ) ?? send(message, options)
    );
  };
}

/** Connects a client, whose requests go out and whose results come in. */
export function connectClient(connect: Connect, newInterceptor: () => Interceptor): Connect {
  return async (transport, options) => {
    const interceptor = newInterceptor();
    const send = transport.send.bind(transport);
    const onError = (error: Error): void => transport.onerror?.(error);
    // The session is the server's, and must not part one agent's results from each other.
    const sender = { caller: () => ({}), forward: (own: Fields) => void send(own).catch(onError) };
    let deliver: Transport['onmessage'];

    transport.send = async (message, sendOptions) => {
      const intake = interceptor.inbound(message, sender);
      sendOptions?.requestSignal?.addEventListener('abort', () => interceptor.cancel(message.id));
      intake?.response?.then((own) => own !== CANCELLED && deliver?.(own)).catch(onError);
      const next = intake ? await intake.held : message;
      if (!next) return;
      if (intake && !next.method) transport.onmessage?.(next);
      else {
        await send(next, sendOptions).catch((error) => {
          // No response will come, and no cancel either.
          if (isRequest(next)) interceptor.cancel(next.id);
          throw error;
        });
      }
    };
    await connect(transport, options);

    // SDK 2 changes `onmessage` while it agrees on a revision. No tool is called before that is done.
    deliver = transport.onmessage;
    const deliveries = new Set<Promise<unknown>>();
    closeWith(transport, interceptor);
    closeAfter(deliveries, transport, interceptor);
    transport.onmessage = (message, extra) => {
      if (interceptor.takeOwnResponse(message)) return;
      const rewrite = interceptor.outbound(message);
      if (!rewrite) return deliver?.(message, extra);
      const delivery = rewrite
        .then((bounded = message) => bounded !== CANCELLED && deliver?.(bounded, extra))
        .catch(onError)
        .finally(() => deliveries.delete(delivery));
      deliveries.add(delivery);
    };
  };
}

function closeWith(transport: Transport, interceptor: Interceptor): void {
  const { onclose } = transport;
  transport.onclose = () => {
    interceptor.close();
    onclose?.();
  };
}

/** A server may leave right after its last result, which the client must still get first. */
function closeAfter(
  deliveries: Set<Promise<unknown>>,
  transport: Transport,
  interceptor: Interceptor,
): void {
  const { close, onclose } = transport;
  transport.close = () => {
    // A client that closes by itself waits for nothing.
    deliveries.clear();
    return close.call(transport);
  };
  transport.onclose = () => {
    if (deliveries.size === 0) return onclose?.();
    interceptor.endOfServer();
    Promise.all(deliveries)
      .then(onclose)
      .catch((error) => transport.onerror?.(error));
  };
}

class StatelessExchange implements Exchange {
  messages = 0;
  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  hangUp(): boolean {
    // Closing ends an event stream. Both SDKs leave a request for plain JSON open for ever, and
    // say only in a private field which they serve.
    const { _webStandardTransport: inner = this.#transport } = fieldsOf(this.#transport);
    if (this.messages > 1 || fieldsOf(inner)._enableJsonResponse !== false) return false;
    this.#transport.close().catch((error) => this.#transport.onerror?.(error));
    return true;
  }
}

function callerOf(extra: Extra | undefined, sessionId: string | undefined): Caller {
  const sent = extra?.request?.headers ?? Object.entries(extra?.requestInfo?.headers ?? {});
  const headers = Object.fromEntries(
    [...sent].flatMap(([name, value]) => (value ? [[name.toLowerCase(), String(value)]] : [])),
  );
  return { authInfo: extra?.authInfo, sessionId, headers };
}
