// Finds the servers in a config by its shape, so that a file of any name or host can be read.
import type { Node } from 'jsonc-parser';
import { listAt, membersOf, nodeAt, valueAt } from './jsonc';

export interface Server {
  name: string;
  /** Set for the servers that Claude Code keeps for one folder. */
  project?: string | undefined;
  /** The whole config. */
  root: Node;
  /** The object of servers by name that it is in. */
  group: Node;
  entry: Node;
  /** What holds `command`: the entry, or Cline's `transport` in it. */
  launch: Node;
  /** The command and its arguments. Missing unless they are all strings. */
  words?: Node[];
  isRemote: boolean;
  isDisabled: boolean;
}

const URL_KEYS = ['url', 'httpUrl', 'serverUrl'];

/** The servers of single projects come last. */
export function serversIn(root: Node | undefined): Server[] {
  if (!root) return [];
  return [
    ...serversOfGroup(root, nodeAt(root, 'mcpServers'), listAt(root, 'mcp', 'excluded')),
    ...serversOfGroup(root, nodeAt(root, 'servers')),
    ...serversOfGroup(root, nodeAt(root, 'context_servers')),
    ...serversOfGroup(root, serversUnderMcp(root)),
    ...[...membersOf(nodeAt(root, 'projects'))].flatMap(([project, node]) =>
      serversOfGroup(root, nodeAt(node, 'mcpServers'), listAt(node, 'disabledMcpServers'), project),
    ),
  ];
}

export function argvOf({ words = [] }: Server): string[] {
  return words.map((word) => word.value);
}

/** Without `names`, every server is. */
export function isNamed({ name }: Server, names: string[] | undefined): boolean {
  return names?.includes(name) ?? true;
}

/** OpenCode's are `mcp` itself. VS Code's settings have `mcp.servers`. */
function serversUnderMcp(root: Node | undefined): Node | undefined {
  const nested = nodeAt(root, 'mcp', 'servers');
  return nested && nodeAt(nested, 'type')?.type !== 'string' ? nested : nodeAt(root, 'mcp');
}

function serversOfGroup(
  root: Node,
  group?: Node,
  disabled: unknown[] = [],
  project?: string,
): Server[] {
  if (!group) return [];
  const entries = [...membersOf(group)].filter(([, entry]) => entry.type === 'object');
  return entries.map(([name, entry]): Server => {
    const transport = nodeAt(entry, 'transport');
    const launch = transport?.type === 'object' ? transport : entry;
    return {
      name,
      project,
      root,
      group,
      entry,
      launch,
      words: wordsOf(launch),
      isRemote: URL_KEYS.some((key) => valueAt(launch, key)),
      isDisabled:
        disabled.includes(name) ||
        valueAt(entry, 'disabled') === true ||
        valueAt(entry, 'enabled') === false,
    };
  });
}

function wordsOf(launch: Node): Node[] | undefined {
  const command = nodeAt(launch, 'command');
  const args = nodeAt(launch, 'args');
  if (!command || (args && args.type !== 'array')) return undefined;
  const words = command.type === 'array' ? command.children : [command, ...(args?.children ?? [])];
  return words?.[0]?.value && words.every(({ type }) => type === 'string') ? words : undefined;
}
