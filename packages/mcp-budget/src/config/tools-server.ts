// The entry that lists the three tools for the proxies that have `--no-tools`.
import type { Node } from 'jsonc-parser';
import { writeFlags } from './flags';
import { listAt, membersOf, nodeAt, valueAt } from './jsonc';
import { type Plan, serversOf, withChanges } from './plan';
import { roleOf, TOOLS_NAME } from './role';
import { isNamed, type Server } from './servers';
import { prependMember, removeMember } from './splice';

/** The server through which a model reads the results of this proxy, if it has `--no-tools`. */
export function toolsServerFor(proxy: Server, servers: Server[]): Server | undefined {
  const found = needsTools(proxy) ? servers.filter((server) => serves(server, proxy)) : [];
  return found.find((server) => !server.isDisabled) ?? found[0];
}

/**
 * Removes those that `wrap` added and that no proxy needs. With `before`, it keeps one that was
 * idle then too, since that one may serve the proxies of another file.
 */
export function withoutIdleTools(plan: Plan, before?: Plan): Plan {
  const busy = busyToolsIn(plan);
  const wereBusy = before && busyToolsIn(before);
  const idle = serversOf(plan).find((server) => {
    const role = roleOf(server);
    const isSame = ({ name, project }: Server): boolean =>
      name === server.name && project === server.project;
    const isOurs = role?.kind === 'tools' && role.isGenerated;
    return isOurs && !busy.some(isSame) && (wereBusy?.some(isSame) ?? true);
  });
  if (!idle) return plan;
  const edits = removeMember(plan.text, idle.entry.parent as Node);
  const rest = withChanges(plan, [idle], () => ({ action: 'remove', edits }));
  return withoutIdleTools(rest, before);
}

/** Adds one wherever a proxy lacks it. General servers come first, so projects share theirs. */
export function withMissingTools(
  plan: Plan,
  names: string[] | undefined,
  findLauncher: () => string[],
): Plan {
  const servers = serversOf(plan);
  const lacking = servers.filter(
    (one) =>
      needsTools(one) && !one.isDisabled && isNamed(one, names) && !toolsServerFor(one, servers),
  );
  const [first] = lacking;
  if (!first) return plan;

  const served = lacking.filter((proxy) => proxy.group === first.group);
  // With nobody to ask, Gemini CLI hides the tools of a server that is not trusted.
  const trust = served.every(({ entry }) => valueAt(entry, 'trust') === true) || undefined;
  const name = freeName(first, servers);
  const entry = { ...toolsEntry(first, findLauncher()), trust };
  const added = withChanges(plan, [first], () => ({
    action: 'add',
    server: name,
    detail: `reads what the proxies hold back${trust ? ', trusted as they all are' : ''}`,
    edits: [prependMember(plan.text, first.group, name, entry)],
  }));
  return withMissingTools(added, names, findLauncher);
}

function busyToolsIn(plan: Plan): Server[] {
  const servers = serversOf(plan);
  const proxies = servers.filter(needsTools);
  return servers.filter((server) => proxies.some((proxy) => serves(server, proxy)));
}

function needsTools(server: Server): boolean {
  const role = roleOf(server);
  return role?.kind === 'proxy' && role.flags['no-tools'] === true;
}

/** A general tools server also serves each project. */
function serves(server: Server, proxy: Server): boolean {
  const [role, wanted] = [roleOf(server), roleOf(proxy)?.flags];
  const isInReach =
    server.group === proxy.group || (server.project === undefined && proxy.project !== undefined);
  const isSame = (flag: 'store' | 'prefix'): boolean =>
    (role?.flags[flag] ?? '') === (wanted?.[flag] ?? '');
  return role?.kind === 'tools' && isInReach && isSame('store') && isSame('prefix');
}

/** A project's server hides a general one of the same name, so the name is free in every group. */
function freeName({ group }: Server, servers: Server[]): string {
  const others = servers.filter(
    (server) => server.project === undefined || roleOf(server)?.kind !== 'tools',
  );
  const taken = [...membersOf(group).keys(), ...others.map(({ name }) => name)];
  let name = TOOLS_NAME;
  for (let number = 2; taken.includes(name); number++) name = `${TOOLS_NAME}-${number}`;
  return name;
}

/** It takes its shape and its options from a proxy that it serves. */
function toolsEntry(proxy: Server, launcher: string[]): object {
  const { entry, launch } = proxy;
  const { store, prefix, 'max-bytes': maxBytes } = roleOf(proxy)?.flags ?? {};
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
