// Where each host keeps rules about which tools a model may call, and how it names a tool in them.
import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { type Fields, fieldsOf, isFields } from '@x/tool-budget/internal';
import { readConfig } from './file';
import { listAt, membersOf, nodeAt, parseConfig, valueAt } from './jsonc';
import type { ConfigFile } from './locations';
import type { Server } from './servers';

const { load: loadYaml } = await import('js-yaml');

export interface RuleList {
  /** For a person to find it by. */
  where: string;
  rules: Rule[];
  /** What it puts before the name of a tool of this server. Nothing if it cannot name one. */
  prefixOf(server: string): string | undefined;
}

interface Rule {
  glob: string;
  isAllowed: boolean;
}

type Found = Omit<RuleList, 'prefixOf'>;

/** Those in the server's entry, the host's settings and its agent files, personal or in a project. */
export function ruleListsFor(file: ConfigFile, server: Server): RuleList[] {
  const own = ownLists(server).map((list) => ({
    ...list,
    prefixOf: (name: string) => (name === server.name ? '' : undefined),
  }));
  const { root } = server;
  const named = (prefixOf: (name: string) => string, lists: Found[]): RuleList[] => [
    ...own,
    ...lists.map((list) => ({ ...list, prefixOf })),
  ];
  const safe = (name: string): string => name.replace(/[^\w-]/g, '_');
  const folders = (personal: string, inProject: string): string[] => [
    personal,
    join(server.project ?? file.project ?? process.cwd(), inProject),
  ];
  const { CLAUDE_CONFIG_DIR, COPILOT_HOME, GEMINI_CLI_HOME, XDG_CONFIG_HOME } = process.env;
  const home = homedir();

  switch (file.host) {
    case 'Claude Code': {
      const places = folders(CLAUDE_CONFIG_DIR || join(home, '.claude'), '.claude');
      const allowed = places
        .flatMap((place) => [join(place, 'settings.json'), join(place, 'settings.local.json')])
        .flatMap((path) =>
          orNone(() => listAt(parseConfig(readConfig(path)), 'permissions', 'allow') ?? []),
        );
      const settings = { where: 'permissions.allow in its settings', rules: rulesOf(allowed) };
      return named((name) => `mcp__${safe(name)}__`, [settings, ...agentFiles(places)]);
    }
    case 'Gemini CLI': {
      const places = folders(join(GEMINI_CLI_HOME || home, '.gemini'), '.gemini');
      const isTrusted = valueAt(server.entry, 'trust') === true;
      const rules = isTrusted ? [] : rulesOf(valueAt(root, 'tools', 'allowed'));
      return named(
        (name) => `mcp_${safe(name)}_`,
        [{ where: 'tools.allowed', rules }, ...agentFiles(places)],
      );
    }
    case 'Copilot CLI':
    case 'VS Code': {
      const places = folders(COPILOT_HOME || join(home, '.copilot'), '.github');
      return named((name) => `${name}/`, agentFiles(places));
    }
    case 'OpenCode': {
      const places = folders(
        join(XDG_CONFIG_HOME || join(home, '.config'), 'opencode'),
        '.opencode',
      );
      const general = agentRules(fieldsOf(valueAt(root)));
      const agents = [...membersOf(nodeAt(root, 'agent'))].map(([name, agent]) => ({
        where: `the agent ${name}`,
        rules: agentRules(fieldsOf(valueAt(agent))),
      }));
      // An agent's rules come on top of the general ones.
      const lists = [{ where: 'this file', rules: [] }, ...agents, ...agentFiles(places)];
      return named(
        (name) => `${safe(name)}_`,
        lists.map(({ where, rules }) => ({ where, rules: [...general, ...rules] })),
      );
    }
    default:
      return own;
  }
}

/** The lists that are about this server alone: Gemini CLI's, Copilot CLI's and Zed's. */
function ownLists({ name, entry, root }: Server): Found[] {
  const inEntry = ['includeTools', 'tools'].map((key) => ({
    where: `its "${key}"`,
    rules: rulesOf(listAt(entry, key)),
  }));
  const profiles = [...membersOf(nodeAt(root, 'agent', 'profiles'))].map(([id, profile]) => ({
    where: `the profile ${id}`,
    rules: [
      { glob: '*', isAllowed: valueAt(profile, 'enable_all_context_servers') === true },
      ...rulesOf(valueAt(profile, 'context_servers', name, 'tools')),
    ],
  }));
  return [...inEntry, ...profiles];
}

function agentFiles(places: string[]): Found[] {
  return places
    .flatMap((place) => [join(place, 'agents'), join(place, 'agent')])
    .flatMap((folder) =>
      orNone(() => readdirSync(folder, { recursive: true, encoding: 'utf8' }))
        .filter((name) => name.endsWith('.md'))
        .map((name) => join(folder, name)),
    )
    .map((path) => ({
      where: path,
      rules: orNone(() => agentRules(toolFields(readConfig(path)))),
    }));
}

/** Hosts accept front matter whose description is not valid YAML, so only two keys are parsed. */
function toolFields(markdown: string): Fields {
  const frontMatter = /^\uFEFF?---\r?\n(.*?)^---/ms.exec(markdown)?.[1] ?? '';
  const blocks = frontMatter.match(/^(tools|permission):.*(\r?\n([ \t#\]-].*)?)*/gm) ?? [];
  // They also accept a list whose closing bracket is not indented.
  return fieldsOf(loadYaml(blocks.join('\n').replace(/^\]/gm, ' ]')));
}

function agentRules({ tools, permission }: Fields): Rule[] {
  return [...rulesOf(tools), ...rulesOf(fieldsOf(permission))];
}

/** A list of names allows nothing else. An object says for each name whether it is allowed. */
function rulesOf(value: unknown): Rule[] {
  if (isFields(value)) {
    return Object.entries(value).map(([glob, says]) => ({
      glob,
      isAllowed: says !== false && says !== 'deny',
    }));
  }
  const names = typeof value === 'string' ? value.split(/[\s,]+/) : value;
  if (!Array.isArray(names)) return [];
  return [
    { glob: '*', isAllowed: false },
    ...names.map((name) => ({ glob: String(name), isAllowed: true })),
  ];
}

/** A file that is missing or broken gives the host no rules either. */
function orNone<Item>(read: () => Item[]): Item[] {
  try {
    return read();
  } catch {
    return [];
  }
}
