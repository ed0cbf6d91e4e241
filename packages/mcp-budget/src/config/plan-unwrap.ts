import type { Edit, Node } from 'jsonc-parser';
import { removeWords } from './command-line';
import { parseConfig } from './jsonc';
import type { Plan, Step } from './plan';
import { PROXY_WORDS, roleOf } from './role';
import { type Server, type ServerGroup, serverGroups } from './servers';
import { removeMember, spliced } from './splice';
import { toolsServerIn } from './tools-server';

export function planUnwrap(text: string): Plan {
  const groups = serverGroups(parseConfig(text));
  const edits: Edit[] = [];
  const steps: Step[] = [];

  for (const group of groups) {
    for (const server of group.servers) {
      const role = roleOf(server);
      if (!role) continue;
      if (!role.isGenerated) {
        steps.push({ action: 'skip', server: server.label, detail: 'set up or changed by hand' });
      } else if (role.kind === 'proxy') {
        edits.push(...removeWords(text, server, role.launcher.length + PROXY_WORDS.length));
        steps.push({ action: 'unwrap', server: server.label });
      } else if (servedFrom(group, groups).some(keepsNeedingTools)) {
        const detail = 'a proxy that stays has --no-tools, and needs it';
        steps.push({ action: 'skip', server: server.label, detail });
      } else {
        edits.push(...removeMember(text, server.entry.parent as Node));
        steps.push({ action: 'remove', server: server.label });
      }
    }
  }
  const notes =
    edits.length > 0 ? ['Stored results stay on disk until you run: mcp-budget clear'] : [];
  return { text: spliced(text, edits), steps, notes };
}

/** A general tools server also serves each project that has none. */
function servedFrom(group: ServerGroup, groups: ServerGroup[]): Server[] {
  const borrows = (other: ServerGroup): boolean =>
    group.project === undefined && other.project !== undefined && !toolsServerIn(other);
  return groups
    .filter((other) => other === group || borrows(other))
    .flatMap(({ servers }) => servers);
}

function keepsNeedingTools(server: Server): boolean {
  const role = roleOf(server);
  return role?.needsTools === true && !role.isGenerated;
}
