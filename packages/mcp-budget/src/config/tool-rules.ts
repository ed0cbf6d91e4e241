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
}

interface Rule {
  glob: string;
  isAllowed: boolean;
}

interface HostRules {
  lists: RuleList[];
  /** What these lists put before the name of a tool of this server. */
  qualifierOf(server: string): string;
}

/** The lists in the host's settings and its agent files, both the user's and the project's. */
export function hostRules(file: ConfigFile, { root, entry, project }: Server): HostRules {
  const safe = (name: string): string => name.replace(/[^\w-]/g, '_');
  const inProject = (name: string): string => join(project ?? file.project ?? process.cwd(), name);
  const { CLAUDE_CONFIG_DIR, COPILOT_HOME, GEMINI_CLI_HOME, XDG_CONFIG_HOME } = process.env;
  const home = homedir();

  switch (file.host) {
    case 'Claude Code': {
      const folders = [CLAUDE_CONFIG_DIR || join(home, '.claude'), inProject('.claude')];
      const allowed = folders
        .flatMap((folder) => [join(folder, 'settings.json'), join(folder, 'settings.local.json')])
        .flatMap((path) =>
          orNone(() => listAt(parseConfig(readConfig(path)), 'permissions', 'allow') ?? []),
        );
      const settings = { where: 'permissions.allow in its settings', rules: rulesOf(allowed) };
      const lists = [settings, ...agentFiles(folders)];
      return { lists, qualifierOf: (name) => `mcp__${safe(name)}__` };
    }
    case 'Gemini CLI': {
      const folders = [join(GEMINI_CLI_HOME || home, '.gemini'), inProject('.gemini')];
      const isTrusted = valueAt(entry, 'trust') === true;
      const rules = isTrusted ? [] : rulesOf(valueAt(root, 'tools', 'allowed'));
      const lists = [{ where: 'tools.allowed', rules }, ...agentFiles(folders)];
      return { lists, qualifierOf: (name) => `mcp_${safe(name)}_` };
    }
    case 'Copilot CLI':
    case 'VS Code': {
      const folders = [COPILOT_HOME || join(home, '.copilot'), inProject('.github')];
      return { lists: agentFiles(folders), qualifierOf: (name) => `${name}/` };
    }
    case 'OpenCode': {
      const personal = join(XDG_CONFIG_HOME || join(home, '.config'), 'opencode');
      const general = agentRules(fieldsOf(valueAt(root)));
      const agents = [...membersOf(nodeAt(root, 'agent'))].map(([name, agent]) => ({
        where: `the agent ${name}`,
        rules: agentRules(fieldsOf(valueAt(agent))),
      }));
      agents.push(...agentFiles([personal, inProject('.opencode')]));
      // An agent's rules come on top of the general ones.
      const merged = agents.map(({ where, rules }) => ({ where, rules: [...general, ...rules] }));
      const lists = [{ where: 'this file', rules: general }, ...merged];
      return { lists, qualifierOf: (name) => `${safe(name)}_` };
    }
    default:
      return { lists: [], qualifierOf: () => '' };
  }
}

/** Gemini CLI, Copilot CLI and Zed have lists for one server, which give its tools' bare names. */
export function ownLists({ name, entry, root }: Server): RuleList[] {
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

function agentFiles(folders: string[]): RuleList[] {
  return folders
    .flatMap((parent) => [join(parent, 'agents'), join(parent, 'agent')])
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
