// Puts an interceptor on a transport of the SDK. It is changed in place, because the SDK tests it
// with `instanceof`.
import type { Fields } from '@x/tool-budget/internal';
import type { Interceptor } from './interceptor';
import type { Caller } from './scope';

/** What a transport knows of a request. SDK 1 has `requestInfo`, and SDK 2 has `request`. */
interface Extra extends Pick<Caller, 'authInfo'> {
  requestInfo?: { headers: Record<string, string | string[] | undefined> };
  request?: { headers: Iterable<[string, string]> };
}

export interface Transport {
  start(): Promise<void>;
  send(message: Fields, options?: unknown): Promise<void>;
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

  transport.onmessage = (message, extra) => {
    const forward = (request: Fields): void => deliver?.(request, extra);
    const caller = (): Caller => callerOf(extra, transport.sessionId);
    const intake = interceptor.inbound(message, { caller, forward });
    if (!intake) return forward(message);
    const done =
      intake.response?.then(send) ??
      intake.held?.then((next) => next && (next.method ? forward(next) : transport.send(next)));
    done?.catch((error) => transport.onerror?.(error));
  };
  transport.send = (message, options) => {
    if (interceptor.takeOwnResponse(message)) return Promise.resolve();
    return (
      interceptor.outbound(message)?.then((bounded) => send(bounded ?? message, options)) ??
      send(message, options)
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
      intake?.response?.then((own) => deliver?.(own)).catch(onError);
      const next = intake ? await intake.held : message;
      if (!next) return;
      if (intake && !next.method) transport.onmessage?.(next);
      else await send(next, sendOptions);
    };
    await connect(transport, options);

    // SDK 2 changes `onmessage` while it agrees on a revision. No tool is called before that is done.
    deliver = transport.onmessage;
    transport.onmessage = (message, extra) => {
      if (interceptor.takeOwnResponse(message)) return;
      const rewrite = interceptor.outbound(message);
      if (rewrite) rewrite.then((bounded) => deliver?.(bounded ?? message, extra)).catch(onError);
      else deliver?.(message, extra);
    };
  };
}

function callerOf(extra: Extra | undefined, sessionId: string | undefined): Caller {
  const sent = extra?.request?.headers ?? Object.entries(extra?.requestInfo?.headers ?? {});
  const headers = Object.fromEntries(
    [...sent].flatMap(([name, value]) => (value ? [[name.toLowerCase(), String(value)]] : [])),
  );
  return { authInfo: extra?.authInfo, sessionId, headers };
}
