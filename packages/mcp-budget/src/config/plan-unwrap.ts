import { removeWords } from './command-line';
import { type Change, Plan } from './plan';
import { idleToolsServers, removeIdleToolsServers } from './tools-server';

const BY_HAND: Change = { action: 'skip', detail: 'set up or changed by hand' };
const NEEDED: Change = {
  action: 'skip',
  detail: 'a proxy that stays has --no-tools, and may need it',
};

/** With `names`, only those servers are unwrapped. */
export function planUnwrap(text: string, names?: string[]): Plan {
  const plan = new Plan(text, names);
  const spared = names ? idleToolsServers(plan) : [];
  plan.change(plan.named, (server) => {
    const { role } = server;
    if (!role) return names && { action: 'skip', detail: 'not wrapped' };
    if (role.kind === 'tools') return undefined;
    if (!role.isGenerated) return BY_HAND;
    return { action: 'unwrap', edits: removeWords(text, server, role.wordCount) };
  });
  removeIdleToolsServers(plan, spared);
  const staying = plan.named.filter(({ role }) => role?.kind === 'tools');
  plan.change(staying, ({ role }) => (role?.isGenerated ? NEEDED : BY_HAND));
  if (plan.text !== text) {
    plan.notes.push('Stored results stay on disk until you run: mcp-budget clear');
  }
  return plan;
}
