import { processWide } from '@x/budget-core/internal';
import { fieldsOf, invalid } from '@x/tool-budget/internal';
import { Interceptor } from './interceptor';
import { type BudgetOptions, resolveOptions } from './options';
import { type Connect, connectClient, connectServer, type Transport } from './transport';

/** An `McpServer`, a low-level `Server` or a `Client`, of SDK 1 or SDK 2. */
export interface Connectable {
  connect(transport: never): Promise<void>;
}

interface Protocol {
  connect: Connect;
  transport?: Transport | undefined;
}

const NOT_OF_THE_SDK =
  'withBudget takes an McpServer, a Server or a Client of the MCP SDK. For any other server, put the mcp-budget command in front of it.';

const FASTMCP =
  'fastmcp does not hand out its SDK server before it connects. On stdio, put the mcp-budget command in front of it. On HTTP, use createToolBudget: the README of @x/tool-budget shows how, under "fastmcp".';

/** For each wrapped server or client, the interceptor of its current connection. */
const interceptors = processWide(
  'mcp-budget.interceptors',
  () => new WeakMap<Protocol, Interceptor | undefined>(),
);

/**
 * Bounds every tool result that a server sends or a client receives, and adds the three tools that
 * read, search and query what was held back. Call it before connecting. Returns the same object.
 */
export function withBudget<Peer extends Connectable>(
  peer: Peer,
  options: BudgetOptions = {},
): Peer {
  const settings = resolveOptions(options);
  const protocol = protocolOf(peer);
  const has = (method: string): boolean => typeof fieldsOf(protocol)[method] === 'function';
  const isServer = has('getClientCapabilities');
  if (!isServer && !has('getServerCapabilities')) {
    throw invalid(has('addTool') && has('start') ? FASTMCP : NOT_OF_THE_SDK);
  }
  if (protocol.transport || interceptors.has(protocol)) {
    throw invalid('Call withBudget once, on a server or client that has not been connected yet.');
  }
  interceptors.set(protocol, undefined);

  const intercepted = isServer ? connectServer : connectClient;
  protocol.connect = intercepted(protocol.connect.bind(protocol), () => {
    const interceptor = new Interceptor(settings);
    interceptors.set(protocol, interceptor);
    return interceptor;
  });
  return peer;
}

export function interceptorOf(server: Connectable): Interceptor | undefined {
  return interceptors.get(protocolOf(server));
}

function protocolOf(peer: Connectable): Protocol {
  return (peer as { server?: Protocol } | undefined)?.server ?? (peer as Protocol);
}
