import { BudgetError } from '@x/budget-core';
import { processWide } from '@x/budget-core/internal';
import { Interceptor } from './interceptor';
import { type BudgetOptions, resolveOptions } from './options';
import type { Fields } from './protocol';
import type { Caller } from './scope';

/** An `McpServer` or a low-level `Server`, of SDK 1 or SDK 2. */
export interface McpServerLike {
  connect(transport: never): Promise<void>;
}

/** What a transport knows of a request. SDK 1 has `requestInfo`, and SDK 2 has `request`. */
interface Extra extends Pick<Caller, 'authInfo'> {
  requestInfo?: { headers: Record<string, string | string[] | undefined> };
  request?: { headers: Iterable<[string, string]> };
}

interface Transport {
  start(): Promise<void>;
  send(message: Fields, options?: unknown): Promise<void>;
  onmessage?: ((message: Fields, extra?: Extra) => void) | undefined;
  onerror?: ((error: Error) => void) | undefined;
  sessionId?: string | undefined;
}

interface Protocol {
  connect(transport: Transport): Promise<void>;
  transport?: Transport | undefined;
  /** Only a server has it, so it tells one from a client, or from a framework's own class. */
  getClientCapabilities?: unknown;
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
  if (typeof protocol?.getClientCapabilities !== 'function') {
    throw new BudgetError(
      'INVALID_CONFIG',
      'withBudget takes an McpServer or a Server of the MCP SDK. For any other server, put the mcp-budget command in front of it.',
    );
  }
  if (protocol.transport || interceptors.has(protocol)) {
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
    const response = interceptor.inbound(message, {
      caller: () => callerOf(extra, transport.sessionId),
      forward: (request) => deliver?.(request, extra),
    });
    if (response) response.then(send).catch((error) => transport.onerror?.(error));
    else deliver?.(message, extra);
  };
  transport.send = (message, options) => {
    if (interceptor.takeOwnResponse(message)) return Promise.resolve();
    return (
      interceptor.outbound(message)?.then((bounded) => send(bounded ?? message, options)) ??
      send(message, options)
    );
  };
}

function callerOf(extra: Extra | undefined, sessionId: string | undefined): Caller {
  const sent = extra?.request?.headers ?? Object.entries(extra?.requestInfo?.headers ?? {});
  const headers = Object.fromEntries(
    [...sent].flatMap(([name, value]) => (value ? [[name.toLowerCase(), String(value)]] : [])),
  );
  return { authInfo: extra?.authInfo, sessionId, headers };
}
