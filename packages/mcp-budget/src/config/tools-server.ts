// A "tools server" is an entry that runs `mcp-budget tools`. It lists the three reading tools once,
// for all the proxies that have `--no-tools`.
import type { Node } from 'jsonc-parser';
import { writeFlags } from './flags';
import { listAt, membersOf, nodeAt, valueAt } from './jsonc';
import type { Plan } from './plan';
import { TOOLS_NAME } from './role';
import type { Server } from './servers';
import { prependMember, removeMember } from './splice';

/** The server through which a model reads the results of this proxy, if it has `--no-tools`. */
export function toolsServerFor(proxy: Server, servers: Server[]): Server | undefined {
  const found = servers.filter((server) => serves(server, proxy));
  return found.find((server) => !server.isDisabled) ?? found[0];
}

/** Those that `wrap` added, and that no proxy of this config needs. */
export function idleToolsServers({ servers }: Plan): Server[] {
  return servers
    .filter(({ role }) => role?.kind === 'tools' && role.isGenerated)
    .filter((server) => !servers.some((proxy) => serves(server, proxy)));
}

/** One that was idle before this command may serve the proxies of another file, so it is `spared`. */
export function removeIdleToolsServers(plan: Plan, spared: Server[]): void {
  const idle = idleToolsServers(plan).find(
    ({ name, project }) =>
      !spared.some((other) => other.name === name && other.project === project),
  );
  if (!idle) return;
  // One at a time, since the edits for two neighbours could both take the comma between them.
  const edits = removeMember(plan.text, idle.entry.parent as Node);
  plan.change([idle], () => ({ action: 'remove', edits }));
  removeIdleToolsServers(plan, spared);
}

/** Adds one wherever a proxy lacks it. General servers come first, so projects share theirs. */
export function addToolsServers(plan: Plan, findLauncher: () => string[]): void {
  const lacking = plan.named.filter(
    (one) => needsTools(one) && !one.isDisabled && !toolsServerFor(one, plan.servers),
  );
  const [first] = lacking;
  if (!first) return;

  const served = lacking.filter((proxy) => proxy.group === first.group);
  // With nobody to ask, Gemini CLI hides the tools of a server that is not trusted.
  const trust = served.every(({ entry }) => valueAt(entry, 'trust') === true) || undefined;
  const name = freeName(first, plan.servers);
  const entry = { ...toolsEntry(first, findLauncher()), trust };
  plan.change([first], () => ({
    action: 'add',
    server: name,
    detail: `reads what the proxies hold back${trust ? ', trusted as they all are' : ''}`,
    edits: [prependMember(plan.text, first.group, name, entry)],
  }));
  addToolsServers(plan, findLauncher);
}

function needsTools({ role }: Server): boolean {
  return role?.kind === 'proxy' && role.flags['no-tools'] === true;
}

/** A general tools server also serves each project. */
function serves({ role, group, project }: Server, proxy: Server): boolean {
  if (role?.kind !== 'tools' || !needsTools(proxy)) return false;
  const isInReach = group === proxy.group || (project === undefined && proxy.project !== undefined);
  const isSame = (flag: 'store' | 'prefix'): boolean =>
    (role.flags[flag] ?? '') === (proxy.role?.flags[flag] ?? '');
  return isInReach && isSame('store') && isSame('prefix');
}

/** A project's server hides a general one of the same name, so the name is free in every group. */
function freeName({ group }: Server, servers: Server[]): string {
  const others = servers.filter(
    ({ project, role }) => project === undefined || role?.kind !== 'tools',
  );
  const taken = [...membersOf(group).keys(), ...others.map(({ name }) => name)];
  let name = TOOLS_NAME;
  for (let number = 2; taken.includes(name); number++) name = `${TOOLS_NAME}-${number}`;
  return name;
}

/** It takes its shape and its options from a proxy that it serves. */
function toolsEntry({ entry, launch, role }: Server, launcher: string[]): object {
  const { store, prefix, 'max-bytes': maxBytes } = role?.flags ?? {};
  const argv = [...launcher, 'tools', ...writeFlags({ store, prefix, 'max-bytes': maxBytes })];
  const isArray = nodeAt(launch, 'command')?.type === 'array';
  const start = {
    type: valueAt(launch, 'type'),
    ...(isArray ? { command: argv } : { command: argv[0], args: argv.slice(1) }),
  };
  // Copilot CLI's list of the tools to show.
  const tools = listAt(entry, 'tools') && ['*'];
  return { ...(launch === entry ? start : { transport: start }), tools };
}
