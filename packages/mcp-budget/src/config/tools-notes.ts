// What a person has to allow before the model can call the tools server.
import { listAt } from './jsonc';
import type { HostName } from './locations';
import type { Server } from './servers';
import { toolsServerFor } from './tools-server';

export function toolsServerNotes(servers: Server[], host: HostName | undefined): Set<string> {
  const notes = new Set<string>();
  for (const proxy of servers.filter(({ isDisabled }) => !isDisabled)) {
    const tools = toolsServerFor(proxy, servers);
    if (!tools) continue;
    const { name, root } = tools;
    const allowed = listAt(root, 'mcp', 'allowed') ?? [];
    if (tools.isDisabled) notes.add(`Enable ${name}, or no ref can be read.`);
    if (allowed.length > 0 && !allowed.includes(name)) {
      notes.add(`Add "${name}" to mcp.allowed in this file, or the host will not start it.`);
    }
    notes.add(approvalNote(host, name));
  }
  return notes;
}

function approvalNote(host: HostName | undefined, name: string): string {
  switch (host) {
    case 'Claude Code':
      return `If you use permissions.allow or --allowedTools, add mcp__${name}.`;
    case 'Gemini CLI':
      return `Unless ${name} has "trust": true, Gemini asks before each read, and with -p hides its tools.`;
    case 'Copilot CLI':
      return `If you use --allow-tool, add --allow-tool ${name}.`;
    case 'OpenCode':
      return `If "permission" or "tools" denies by default, allow "${name}_*".`;
    default:
      return `If you keep a list of allowed tools, add the three tools of ${name}.`;
  }
}
