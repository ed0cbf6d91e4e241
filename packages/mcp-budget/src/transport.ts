// Puts an interceptor on a transport of the SDK. The transport is changed in place and not wrapped,
// because the SDK tests it with `instanceof`.
import { type Fields, fieldsOf } from '@x/tool-budget/internal';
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

  let messageCount = 0;
  // Closing the transport would also end the other requests of a batch.
  const hangUp = (): boolean => messageCount === 1 && closeEventStream(transport);
  closeWith(transport, interceptor);

  transport.onmessage = (message, extra) => {
    const forward = (request: Fields): void => deliver?.(request, extra);
    const caller = (): Caller => callerOf(extra, transport.sessionId);
    const isStateless = (extra?.request ?? extra?.requestInfo) && !transport.sessionId;
    messageCount++;
    const sender = { caller, forward, hangUp: isStateless ? hangUp : undefined };
    const intake = interceptor.inbound(message, sender);
    if (!intake) return forward(message);
    const done =
      intake.response?.then((own) => (own === CANCELLED ? undefined : send(own))) ??
      intake.held?.then((next) => next && (next.method ? forward(next) : transport.send(next)));
    done?.catch((error) => transport.onerror?.(error));
  };
  transport.send = (message, options) => {
    if (interceptor.takeOwnResponse(message)) return Promise.resolve();
    const outcome = interceptor.outbound(message);
    if (!outcome) return send(message, options);
    return outcome.then((next = message) => (next === CANCELLED ? undefined : send(next, options)));
  };
}

/** Connects a client, whose requests go out and whose results come in. */
export function connectClient(connect: Connect, newInterceptor: () => Interceptor): Connect {
  return async (transport, options) => {
    const interceptor = newInterceptor();
    const send = transport.send.bind(transport);
    const onError = (error: Error): void => transport.onerror?.(error);
    // The caller has no session id, so that all of an agent's connections share one scope.
    const sender = { caller: () => ({}), forward: (own: Fields) => void send(own).catch(onError) };
    let deliver: Transport['onmessage'];

    const forward: Transport['send'] = (message, sendOptions) =>
      send(message, sendOptions).catch((error) => {
        // No response will come, and no cancel either.
        if (isRequest(message)) interceptor.cancel(message.id);
        throw error;
      });
    transport.send = (message, sendOptions) => {
      const intake = interceptor.inbound(message, sender);
      sendOptions?.requestSignal?.addEventListener('abort', () => interceptor.cancel(message.id));
      if (!intake) return forward(message, sendOptions);
      intake.response?.then((own) => own !== CANCELLED && deliver?.(own)).catch(onError);
      return Promise.resolve(intake.held).then(
        (next) => next && (next.method ? forward(next, sendOptions) : transport.onmessage?.(next)),
      );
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

/**
 * Ends an HTTP request that is answered with an event stream, and says whether it was one. Closing
 * would leave a request for plain JSON open for ever. Both SDKs tell which only in a private field.
 */
function closeEventStream(transport: Transport): boolean {
  const { _webStandardTransport: inner = transport } = fieldsOf(transport);
  if (fieldsOf(inner)._enableJsonResponse !== false) return false;
  transport.close().catch((error) => transport.onerror?.(error));
  return true;
}

function callerOf(extra: Extra | undefined, sessionId: string | undefined): Caller {
  const sent = extra?.request?.headers ?? Object.entries(extra?.requestInfo?.headers ?? {});
  const headers = Object.fromEntries(
    [...sent].flatMap(([name, value]) => (value ? [[name.toLowerCase(), String(value)]] : [])),
  );
  return { authInfo: extra?.authInfo, sessionId, headers };
}
