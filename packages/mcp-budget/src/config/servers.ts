// Finds the servers in a config by its shape, so that a file of any name or host can be read.
import type { Node } from 'jsonc-parser';
import { listAt, membersOf, nodeAt, valueAt } from './jsonc';
import { type Role, roleOf } from './role';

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
  /** The command and its arguments. Empty unless they are all strings. */
  words: Node[];
  /** Set if that command is this program. */
  role: Role | undefined;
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

/** VS Code's settings have `mcp.servers`. OpenCode has `mcp` itself, where one may be named "servers". */
function serversUnderMcp(root: Node): Node | undefined {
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
    const words = wordsOf(launch);
    const argv = words.map(({ value }) => value);
    return {
      name,
      project,
      root,
      group,
      entry,
      launch,
      words,
      role: roleOf(name, argv),
      isRemote: URL_KEYS.some((key) => valueAt(launch, key)),
      isDisabled:
        disabled.includes(name) ||
        valueAt(entry, 'disabled') === true ||
        valueAt(entry, 'enabled') === false,
    };
  });
}

function wordsOf(launch: Node): Node[] {
  const command = nodeAt(launch, 'command');
  const args = nodeAt(launch, 'args');
  if (!command || (args && args.type !== 'array')) return [];
  const words = command.type === 'array' ? command.children : [command, ...(args?.children ?? [])];
  return words?.[0]?.value && words.every(({ type }) => type === 'string') ? words : [];
}
