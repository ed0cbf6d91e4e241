// The entry that `wrap` adds for the three tools.
import { listAt, membersOf, nodeAt, valueAt } from './jsonc';
import { roleOf, TOOLS_NAME } from './role';
import type { Server, ServerGroup } from './servers';

export function toolsServerIn({ servers }: ServerGroup): Server | undefined {
  const found = servers.filter((server) => roleOf(server)?.givesTools);
  return found.find(({ isDisabled }) => !isDisabled) ?? found[0];
}

/** A project's server hides a general one of the same name, so the name is free in every group. */
export function freeToolsName(groups: ServerGroup[]): string {
  const taken = groups.flatMap((group) => {
    const ours = toolsServerIn(group)?.name;
    return [...membersOf(group.node).keys()].filter((name) => name !== ours);
  });
  let name = TOOLS_NAME;
  for (let number = 2; taken.includes(name); number++) name = `${TOOLS_NAME}-${number}`;
  return name;
}

/** Gemini CLI's mark for a server whose tools run without a question. */
export function isTrusted({ entry }: Server): boolean {
  return valueAt(entry, 'trust') === true;
}

/**
 * It takes its shape from the first of the proxies that it serves. It is trusted only if they all
 * are: with nobody to ask, Gemini CLI hides its tools, and their results could not be read.
 */
export function toolsEntry(served: Server[], launcher: string[]): object {
  const { entry, launch } = served[0] as Server;
  const argv = [...launcher, 'tools'];
  const isArray = nodeAt(launch, 'command')?.type === 'array';
  const start = {
    type: valueAt(launch, 'type'),
    ...(isArray ? { command: argv } : { command: argv[0], args: argv.slice(1) }),
  };
  // Copilot CLI's list of the tools to show.
  const tools = listAt(entry, 'tools') && ['*'];
  const trust = served.every(isTrusted) || undefined;
  return { ...(launch === entry ? start : { transport: start }), tools, trust };
}
