import type { Edit, Node } from 'jsonc-parser';
import { allowlistNotes } from './allowlists';
import { prependWords } from './command-line';
import { parseConfig, valueAt } from './jsonc';
import { isStale } from './launcher';
import type { Host } from './locations';
import type { Plan, Step } from './plan';
import { PROXY_WORDS, roleOf } from './role';
import { argvOf, labelOf, type Server, serverGroups } from './servers';
import { prependMember, replace, spliced } from './splice';
import { freeToolsName, isTrusted, toolsEntry, toolsServerIn } from './tools-server';

/** The default store is found through these, and the proxy gets its server's environment. */
const STORE_VARIABLES = ['HOME', 'USERPROFILE', 'XDG_CACHE_HOME', 'LOCALAPPDATA'];

/** `findLauncher` may throw, so it is called only if there is something to write. */
export function planWrap(text: string, host: Host | undefined, findLauncher: () => string[]): Plan {
  const root = parseConfig(text);
  const groups = serverGroups(root);
  const edits: Edit[] = [];
  const steps: Step[] = [];
  const notes = new Set<string>();
  let launcher: string[] | undefined;
  const start = (): string[] => (launcher ??= findLauncher());
  let generalTools: string | undefined;

  for (const group of groups) {
    const served: Server[] = [];
    for (const server of group.servers) {
      const role = roleOf(server);
      const reason = reasonToSkip(server);
      if (role?.isGenerated && isStale(role.launcher) && start().length === role.launcher.length) {
        const words = server.words as Node[];
        edits.push(...start().map((word, at) => replace(words[at] as Node, JSON.stringify(word))));
        steps.push({
          action: 'repair',
          server: server.label,
          detail: 'Node or mcp-budget has moved',
        });
      } else if (reason) {
        steps.push({ action: 'skip', server: server.label, detail: reason });
      } else {
        edits.push(...prependWords(text, server, [...start(), ...PROXY_WORDS]));
        steps.push({ action: 'wrap', server: server.label });
      }
      if (!reason || (role?.needsTools && !server.isDisabled)) served.push(server);
    }

    const existing = toolsServerIn(group);
    let name = existing?.name ?? (group.project === undefined ? undefined : generalTools);
    if (served.length > 0 && name === undefined) {
      name = freeToolsName(groups);
      edits.push(prependMember(text, group.node, name, toolsEntry(served, start())));
      const trust = served.every(isTrusted) ? ', trusted as they all are' : '';
      const detail = `reads what the proxies hold back${trust}`;
      steps.push({ action: 'add', server: labelOf(name, group.project), detail });
    }
    if (group.project === undefined) generalTools ??= name;
    if (served.length === 0 || name === undefined) continue;
    if (existing?.isDisabled) notes.add(`Enable ${existing.label}, or no ref can be read.`);
    for (const note of allowlistNotes(root, host, name)) notes.add(note);
  }
  return { text: spliced(text, edits), steps, notes: [...launchNotes(launcher), ...notes] };
}

function reasonToSkip(server: Server): string | undefined {
  const role = roleOf(server);
  const [command] = argvOf(server);
  if (role?.kind === 'tools') return 'it is the tools server';
  if (role)
    return role.isGenerated ? 'already wrapped' : 'already behind the proxy, set up by hand';
  if (server.isDisabled) return 'disabled';
  if (server.isRemote) return 'remote: change it to run "npx mcp-remote URL", then wrap again';
  if (command === undefined)
    return 'it has no command, or its command and args are not all strings';
  if (valueAt(server.entry, 'sandboxEnabled') === true) {
    return 'sandboxed, so the proxy may not reach its store';
  }
  const moved = STORE_VARIABLES.find((name) => changesVariable(server, name));
  if (moved) return `its own ${moved} would hide its results from the tools server`;
  // Some hosts split such a string, and the proxy does not. A path with a space is fine.
  if (/^[\w.-]+\s|\s--?\w/.test(command)) return 'its command holds arguments: move them to args';
  return undefined;
}

function changesVariable({ launch }: Server, name: string): boolean {
  const value = valueAt(launch, 'env', name) ?? valueAt(launch, 'environment', name);
  // Each host has its own way to pass a variable on: $HOME, ${HOME}, ${env:HOME} or {env:HOME}.
  const passedOn = new RegExp(`^\\$?\\{?(env:)?${name}\\}?$`);
  return typeof value === 'string' && value !== process.env[name] && !passedOn.test(value);
}

function launchNotes(launcher: string[] | undefined): string[] {
  if (!launcher) return [];
  const form = `A wrapped server runs as: ${[...launcher, ...PROXY_WORDS].join(' ')} COMMAND ARGS`;
  if (launcher.length > 1) return [form];
  return [form, "Everyone who uses this file needs mcp-budget on their host's PATH."];
}
