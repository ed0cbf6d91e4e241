import { isDeepStrictEqual } from 'node:util';
import type { ProxyFlags } from '../proxy-flags';
import { allowlistObstacle } from './allowlists';
import { prependWords, replaceWords } from './command-line';
import { mergeFlags, writeFlags } from './flags';
import type { ConfigFile } from './locations';
import { launchObstacle, settingsObstacle, storeObstacle } from './obstacles';
import { type Change, Plan } from './plan';
import { type Role, TOOLS_NAME } from './role';
import type { Server } from './servers';
import { toolsServerNotes } from './tools-notes';
import { addToolsServers, idleToolsServers, removeIdleToolsServers } from './tools-server';

export interface WrapRequest {
  file: ConfigFile;
  /** Only these servers are changed. Default: all. */
  names?: string[] | undefined;
  /** For each proxy. `no-tools` asks for one server that lists the three tools for all of them. */
  flags: ProxyFlags;
  ignoresAllowlists?: boolean | undefined;
  /** The words that start this program. It may throw, so it is called only when they are needed. */
  findLauncher(isShared: boolean): string[];
}

export function planWrap(text: string, request: WrapRequest): Plan {
  const { file, names, findLauncher } = request;
  const plan = new Plan(text, names);
  const spared = idleToolsServers(plan);
  plan.change(plan.named, (server) => changeProxy(plan.text, server, request));
  removeIdleToolsServers(plan, spared);
  plan.change(plan.named, (server) => changeTools(plan.text, server, request));
  addToolsServers(plan, () => findLauncher(file.isShared));

  if (plan.steps.some(({ action }) => action === 'wrap')) plan.notes.push(...launchNotes(request));
  plan.notes.push(...toolsServerNotes(plan.servers, file.host));
  return plan;
}

function changeProxy(text: string, server: Server, request: WrapRequest): Change | undefined {
  const { role } = server;
  if (role?.kind === 'tools') return undefined;
  if (role && !role.isGenerated) {
    return { action: 'skip', detail: 'already behind the proxy, set up by hand' };
  }
  const flags = mergeFlags(role?.flags ?? {}, request.flags);
  if (!request.flags['no-tools'] || flags.memory) delete flags['no-tools'];

  if (!role) {
    const obstacle = launchObstacle(server) ?? readingObstacle(server, flags, request);
    if (obstacle) return { action: 'skip', detail: obstacle };
    const words = [...request.findLauncher(request.file.isShared), ...writeFlags(flags), '--'];
    return { action: 'wrap', edits: prependWords(text, server, words) };
  }
  // If moving the three tools to or from a tools server would hide them, they stay where they are.
  const obstacle = readingObstacle(server, flags, request);
  if (obstacle) {
    delete flags['no-tools'];
    if (role.flags['no-tools'] && !flags.memory) flags['no-tools'] = true;
  }
  const edits = editsToUpdate(text, server, role, flags, request);
  const harm = settingsObstacle(server);
  const problem = harm ? `${harm} (unwrap --server undoes one server)` : obstacle;
  if (edits) return { action: 'update', detail: problem, edits };
  return { action: 'skip', detail: `already wrapped${problem ? `, but ${problem}` : ''}` };
}

function changeTools(text: string, server: Server, request: WrapRequest): Change | undefined {
  const { role } = server;
  if (role?.kind !== 'tools') return undefined;
  const { 'max-bytes': maxBytes } = request.flags;
  const flags = maxBytes ? { ...role.flags, 'max-bytes': maxBytes } : role.flags;
  const edits = role.isGenerated && editsToUpdate(text, server, role, flags, request);
  return edits ? { action: 'update', edits } : { action: 'skip', detail: 'it is the tools server' };
}

/** Why a model could not read the refs of this server, if its proxy had these flags. */
function readingObstacle(
  server: Server,
  flags: ProxyFlags,
  request: WrapRequest,
): string | undefined {
  const moved = flags['no-tools'] && !flags.store && storeObstacle(server);
  if (moved) return moved;
  if (request.ignoresAllowlists) return undefined;
  const reader = flags['no-tools'] ? TOOLS_NAME : server.name;
  return allowlistObstacle(request.file, server, reader, flags.prefix ?? '');
}

/** Nothing if the entry is up to date. One that names plain `mcp-budget` goes on doing so. */
function editsToUpdate(
  text: string,
  server: Server,
  role: Role,
  flags: ProxyFlags,
  { findLauncher }: WrapRequest,
): Change['edits'] {
  const launcher = role.launcher.length > 1 ? findLauncher(false) : role.launcher;
  if (isDeepStrictEqual([launcher, flags], [role.launcher, role.flags])) return undefined;
  const args =
    role.kind === 'tools' ? ['tools', ...writeFlags(flags)] : [...writeFlags(flags), '--'];
  return replaceWords(text, server, role.wordCount, [...launcher, ...args]);
}

function launchNotes({ file, flags, findLauncher }: WrapRequest): string[] {
  const words = [...findLauncher(file.isShared), ...writeFlags(flags)];
  const notes = [`A wrapped server runs as: ${words.join(' ')} -- COMMAND ARGS`];
  if (file.isShared)
    notes.push("Everyone who uses this file needs mcp-budget on their host's PATH.");
  if (!flags['no-tools']) {
    notes.push(
      "If you allow single tools on a host's command line, allow the three that it adds too.",
    );
  }
  return notes;
}
