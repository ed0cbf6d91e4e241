import { removeWords } from './command-line';
import { type Change, emptyPlan, type Plan, serversOf, withChanges } from './plan';
import { roleOf } from './role';
import { isNamed, type Server } from './servers';
import { withoutIdleTools } from './tools-server';

const BY_HAND: Change = { action: 'skip', detail: 'set up or changed by hand' };

/** With `names`, only those servers are unwrapped. */
export function planUnwrap(text: string, names?: string[]): Plan {
  const named = (plan: Plan): Server[] => serversOf(plan).filter((one) => isNamed(one, names));
  const start = emptyPlan(text);
  const unwrapped = withChanges(start, named(start), (server) => {
    const role = roleOf(server);
    if (!role) return names && { action: 'skip', detail: 'not wrapped' };
    if (role.kind === 'tools') return undefined;
    if (!role.isGenerated) return BY_HAND;
    return { action: 'unwrap', edits: removeWords(text, server, role.wordCount) };
  });
  const tidied = withoutIdleTools(unwrapped, names && start);
  const plan = withChanges(tidied, named(tidied), (server) => {
    const role = roleOf(server);
    if (role?.kind !== 'tools') return undefined;
    const detail = 'a proxy that stays has --no-tools, and may need it';
    return role.isGenerated ? { action: 'skip', detail } : BY_HAND;
  });
  if (plan.text === text) return plan;
  return { ...plan, notes: ['Stored results stay on disk until you run: mcp-budget clear'] };
}
