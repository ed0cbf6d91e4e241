// Where each host keeps its servers.
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, normalize, relative, resolve, sep } from 'node:path';

export type HostName =
  | 'Claude Code'
  | 'Claude Desktop'
  | 'Cline'
  | 'Codex'
  | 'Copilot CLI'
  | 'Cursor'
  | 'Gemini CLI'
  | 'OpenCode'
  | 'Pi'
  | 'VS Code'
  | 'Zed';

export interface ConfigFile {
  path: string;
  host?: HostName;
  /** A project's file, which other people may get through version control. */
  isShared: boolean;
  /** The folder of that project, if the file's name shows it. */
  project?: string;
  reasonToSkip?: string;
}

type Location = [host: HostName, path: string];

const PROJECT_FILES: Location[] = [
  ['Claude Code', '.mcp.json'],
  ['Codex', '.codex/config.toml'],
  ['Copilot CLI', '.github/mcp.json'],
  ['Cursor', '.cursor/mcp.json'],
  ['Gemini CLI', '.gemini/settings.json'],
  ['OpenCode', 'opencode.json'],
  ['OpenCode', 'opencode.jsonc'],
  ['OpenCode', '.opencode/opencode.json'],
  ['OpenCode', '.opencode/opencode.jsonc'],
  ['Pi', '.pi/mcp.json'],
  ['VS Code', '.vscode/mcp.json'],
  ['Zed', '.zed/settings.json'],
];

/** The folders of a home in which programs keep their own settings. */
const SETTINGS_FOLDER = /^(\.[^.]|(Library|AppData)[\\/])/;

/** The files named, or else all that exist. Each comes once, however many links lead to it. */
export function configFiles(named: string[]): ConfigFile[] {
  const personal = personalLocations().filter(([, path]) => existsSync(path));
  const inProject = PROJECT_FILES.map(([, path]) => path).filter((path) => existsSync(path));
  const paths = named.length > 0 ? named : [...personal.map(([, path]) => path), ...inProject];
  const files = new Map<string, ConfigFile>();
  for (const path of paths.map((path) => resolve(path))) {
    const target = targetOf(path);
    const own = personal.find((location) => targetOf(location[1]) === target);
    const known = own
      ? undefined
      : PROJECT_FILES.find(([, end]) => path.endsWith(sep + normalize(end)));
    const host = (own ?? known)?.[0];
    const isShared = !own && (known !== undefined || isInProject(path));
    const project = known && path.slice(0, -known[1].length);
    const reasonToSkip = whySkip(host, isShared && named.length === 0);
    if (!files.has(target)) files.set(target, { path, host, isShared, project, reasonToSkip });
  }
  return [...files.values()];
}

/** For a file of an unknown host: whether it is below the current folder or in a git checkout. */
function isInProject(path: string): boolean {
  const home = homedir();
  if (SETTINGS_FOLDER.test(relative(home, path))) return false;
  const folder = dirname(path);
  if (folder === home || folder === dirname(folder)) return false;
  return folder === process.cwd() || existsSync(join(folder, '.git')) || isInProject(folder);
}

function whySkip(host: HostName | undefined, isUnnamedProjectFile: boolean): string | undefined {
  if (host === 'Codex' || host === 'Pi') {
    return `${host} calls tools from scripts, whose results the proxy passes unchanged`;
  }
  return isUnnamedProjectFile
    ? "a project's file may be shared, so it is changed only if you name it"
    : undefined;
}

function personalLocations(): Location[] {
  const { env, platform } = process;
  const home = homedir();
  const xdg = env.XDG_CONFIG_HOME || join(home, '.config');
  const roaming = env.APPDATA || join(home, 'AppData/Roaming');
  const support = join(home, 'Library/Application Support');
  const apps = platform === 'darwin' ? support : platform === 'win32' ? roaming : xdg;
  const cline = env.CLINE_DATA_DIR || join(env.CLINE_DIR || join(home, '.cline'), 'data');
  // Installed as an MSIX package, Claude Desktop reads a private copy of the roaming folder.
  const packaged = foldersIn(join(env.LOCALAPPDATA || join(home, 'AppData/Local'), 'Packages'))
    .filter((folder) => /[\\/]Claude_\w+$/.test(folder))
    .map((folder) => join(folder, 'LocalCache/Roaming'));
  const profiles = ['Code', 'Code - Insiders']
    .map((edition) => join(apps, edition, 'User'))
    .flatMap((user) => [user, ...foldersIn(join(user, 'profiles'))]);

  return [
    ['Claude Code', join(env.CLAUDE_CONFIG_DIR || home, '.claude.json')],
    ...[apps, ...packaged].map(
      (folder): Location => ['Claude Desktop', join(folder, 'Claude/claude_desktop_config.json')],
    ),
    ['Cline', env.CLINE_MCP_SETTINGS_PATH || join(cline, 'settings/cline_mcp_settings.json')],
    ['Codex', join(env.CODEX_HOME || join(home, '.codex'), 'config.toml')],
    ['Copilot CLI', join(env.COPILOT_HOME || join(home, '.copilot'), 'mcp-config.json')],
    ['Cursor', join(home, '.cursor/mcp.json')],
    ['Gemini CLI', join(env.GEMINI_CLI_HOME || home, '.gemini/settings.json')],
    ['OpenCode', join(xdg, 'opencode/opencode.json')],
    ['OpenCode', join(xdg, 'opencode/opencode.jsonc')],
    ['Pi', join(env.PI_CODING_AGENT_DIR || join(home, '.pi/agent'), 'mcp.json')],
    ...profiles.map((folder): Location => ['VS Code', join(folder, 'mcp.json')]),
    ['Zed', join(platform === 'win32' ? roaming : xdg, 'zed/settings.json')],
  ];
}

function foldersIn(parent: string): string[] {
  try {
    return readdirSync(parent).map((name) => join(parent, name));
  } catch {
    return [];
  }
}

function targetOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}
