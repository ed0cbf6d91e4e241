import { BudgetError, processWide } from '@x/budget-core';
import { Interceptor } from './interceptor';
import { type BudgetOptions, resolveOptions } from './options';
import type { Fields } from './protocol';
import type { Caller } from './scope';

/** An `McpServer` or a low-level `Server`, of SDK 1 or SDK 2. */
export interface McpServerLike {
  connect(transport: never): Promise<void>;
}

interface Transport {
  start(): Promise<void>;
  send(message: Fields, options?: unknown): Promise<void>;
  onmessage?: ((message: Fields, extra?: Caller) => void) | undefined;
  onerror?: ((error: Error) => void) | undefined;
  sessionId?: string | undefined;
}

interface Protocol {
  connect(transport: Transport): Promise<void>;
  transport?: Transport | undefined;
}

/** For each wrapped server, the interceptor of its current connection. */
const interceptors = processWide(
  'mcp-budget.interceptors',
  () => new WeakMap<Protocol, Interceptor | undefined>(),
);

/**
 * Bounds every tool result of `server`, and adds the three tools that read, search and query what
 * was held back. Call it before connecting. Returns the same server.
 */
export function withBudget<Server extends McpServerLike>(
  server: Server,
  options: BudgetOptions = {},
): Server {
  const settings = resolveOptions(options);
  const protocol = protocolOf(server);
  if (typeof protocol?.connect !== 'function' || protocol.transport || interceptors.has(protocol)) {
    throw new BudgetError(
      'INVALID_CONFIG',
      'Call withBudget once, on an MCP server that has not been connected yet.',
    );
  }
  interceptors.set(protocol, undefined);

  const connect = protocol.connect.bind(protocol);
  protocol.connect = (transport) => {
    // The SDK sets `onmessage` and then calls `start`, and no message arrives before that.
    const start = transport.start;
    transport.start = () => {
      transport.start = start;
      const interceptor = new Interceptor(settings);
      interceptors.set(protocol, interceptor);
      intercept(transport, interceptor);
      return transport.start();
    };
    return connect(transport);
  };
  return server;
}

export function interceptorOf(server: McpServerLike): Interceptor | undefined {
  return interceptors.get(protocolOf(server));
}

function protocolOf(server: McpServerLike): Protocol {
  return (server as { server?: Protocol } | undefined)?.server ?? (server as Protocol);
}

/** Changes the transport in place, because the SDK tests it with `instanceof`. */
function intercept(transport: Transport, interceptor: Interceptor): void {
  const deliver = transport.onmessage;
  const send = transport.send.bind(transport);

  transport.onmessage = (message, extra) => {
    const caller = { authInfo: extra?.authInfo, sessionId: transport.sessionId };
    const response = interceptor.inbound(message, caller);
    if (response) response.then(send).catch((error) => transport.onerror?.(error));
    else deliver?.(message, extra);
  };
  transport.send = (message, options) =>
    interceptor.outbound(message)?.then((bounded) => send(bounded, options)) ??
    send(message, options);
}
