// Finds the servers in a config by its shape, so that a file of any name or host can be read.
import type { Node } from 'jsonc-parser';
import { listAt, membersOf, nodeAt, valueAt } from './jsonc';

/** An object of servers by name. */
export interface ServerGroup {
  node: Node;
  /** Set for the servers that Claude Code keeps for one folder. */
  project?: string;
  servers: Server[];
}

export interface Server {
  name: string;
  /** Its name, with its project if it has one. */
  label: string;
  entry: Node;
  /** What holds `command`: the entry, or Cline's `transport` in it. */
  launch: Node;
  /** The command and its arguments. Missing unless they are all strings. */
  words?: Node[];
  isRemote: boolean;
  isDisabled: boolean;
}

const URL_KEYS = ['url', 'httpUrl', 'serverUrl'];

/** The groups for every project come last. */
export function serverGroups(root: Node | undefined): ServerGroup[] {
  const excluded = listAt(root, 'mcp', 'excluded');
  const groups = [
    groupOf(nodeAt(root, 'mcpServers'), excluded),
    groupOf(nodeAt(root, 'servers')),
    groupOf(serversUnderMcp(root)),
    ...[...membersOf(nodeAt(root, 'projects'))].map(([project, node]) =>
      groupOf(nodeAt(node, 'mcpServers'), listAt(node, 'disabledMcpServers'), project),
    ),
  ];
  return groups.filter((group) => group !== undefined);
}

export function argvOf({ words = [] }: Server): string[] {
  return words.map((word) => word.value);
}

export function labelOf(name: string, project?: string): string {
  return project === undefined ? name : `${name} (in ${project})`;
}

/** OpenCode's are `mcp` itself. VS Code's settings have `mcp.servers`. */
function serversUnderMcp(root: Node | undefined): Node | undefined {
  const nested = nodeAt(root, 'mcp', 'servers');
  return nested && nodeAt(nested, 'type')?.type !== 'string' ? nested : nodeAt(root, 'mcp');
}

function groupOf(node?: Node, disabled: unknown[] = [], project?: string): ServerGroup | undefined {
  if (node?.type !== 'object') return undefined;
  const entries = [...membersOf(node)].filter(([, entry]) => entry.type === 'object');
  const servers = entries.map(([name, entry]): Server => {
    const transport = nodeAt(entry, 'transport');
    const launch = transport?.type === 'object' ? transport : entry;
    return {
      name,
      label: labelOf(name, project),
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
  return { node, project, servers };
}

function wordsOf(launch: Node): Node[] | undefined {
  const command = nodeAt(launch, 'command');
  const args = nodeAt(launch, 'args');
  if (!command || (args && args.type !== 'array')) return undefined;
  const words = command.type === 'array' ? command.children : [command, ...(args?.children ?? [])];
  return words?.[0]?.value && words.every(({ type }) => type === 'string') ? words : undefined;
}
