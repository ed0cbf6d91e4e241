// What a person has to allow before the model can call the tools server.
import type { Node } from 'jsonc-parser';
import { listAt } from './jsonc';
import type { Host } from './locations';

const TOOLS = 'expand_result, search_result and query_result';

export function allowlistNotes(
  root: Node | undefined,
  host: Host | undefined,
  name: string,
): string[] {
  const allowed = listAt(root, 'mcp', 'allowed');
  const notes = [approvalNote(host, name)];
  if (!allowed?.length || allowed.includes(name)) return notes;
  return [`Add "${name}" to mcp.allowed in this file, or the host will not start it.`, ...notes];
}

function approvalNote(host: Host | undefined, name: string): string {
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
      return `If you keep a list of allowed tools, add ${TOOLS} of ${name}.`;
  }
}
