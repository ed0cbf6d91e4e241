import { execFile } from 'node:child_process';
import { realpath } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import ignore, { type Ignore } from 'ignore';
import { readText, skipUnreadable } from './read-text';

/** One file of patterns, and the way from the folder that it speaks for to the current one. */
interface Source {
  prefix: string;
  patterns: Ignore;
}

/** A git hook that starts this server sets these for a repository of its own. */
const { GIT_DIR, GIT_WORK_TREE, ...GIT_ENV } = process.env;

/** What git would skip in one folder. A folder's name ends with a slash. */
export class IgnoreRules {
  /** The nearest first. */
  readonly #sources: Source[];
  readonly #ignorecase: boolean;

  private constructor(sources: Source[], ignorecase: boolean) {
    this.#sources = sources;
    this.#ignorecase = ignorecase;
  }

  /** The rules in `folder`, with all that its repository sets above it. Throws if it is skipped itself. */
  static async at(folder: string): Promise<IgnoreRules> {
    const repository = await findRepository(folder);
    let path = repository?.top ?? folder;
    let rules = await new IgnoreRules([], repository?.ignorecase ?? false).#read(
      path,
      repository?.excludeFiles ?? [],
    );
    for (const name of repository?.prefix.match(/[^/]+\//g) ?? []) {
      if (rules.skips(name)) {
        throw new Error('Git ignores this folder, so none of its files are shown. Choose another.');
      }
      path = join(path, name);
      rules = await rules.enter(name, path, false);
    }
    return rules;
  }

  /** As in git, the nearest source with an opinion decides. */
  skips(name: string): boolean {
    const verdicts = this.#sources.map(({ prefix, patterns }) => patterns.test(prefix + name));
    return verdicts.find(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
  }

  /** The rules in the subfolder `name`, which is at `path`. */
  async enter(name: string, path: string, hasOwnRepository: boolean): Promise<IgnoreRules> {
    const ignorecase = this.#ignorecase;
    const outer = this.#sources.map(({ prefix, patterns }) => {
      const inside = prefix + name;
      if (!patterns.ignores(inside)) return { prefix: inside, patterns };
      // Once a nearer source has let a folder in, an outer one must not hide all that it holds.
      const exception = `!/${inside.replace(/[\\*?[]/g, '\\$&')}`;
      return { prefix: inside, patterns: ignore({ ignorecase }).add([patterns, exception]) };
    });
    const repository = hasOwnRepository ? await findRepository(path) : undefined;
    const excludeFiles = repository?.prefix === '' ? repository.excludeFiles : [];
    return new IgnoreRules(outer, ignorecase).#read(path, excludeFiles);
  }

  async #read(folder: string, excludeFiles: string[]): Promise<IgnoreRules> {
    const ignorecase = this.#ignorecase;
    const texts = await Promise.all([join(folder, '.gitignore'), ...excludeFiles].map(readText));
    const own = texts.flatMap((text) =>
      text ? [{ prefix: '', patterns: ignore({ ignorecase }).add(text) }] : [],
    );
    return new IgnoreRules([...own, ...this.#sources], ignorecase);
  }
}

interface Repository {
  top: string;
  /** The way from `top` to the folder. */
  prefix: string;
  /** `.git/info/exclude`, and then the user's own file. */
  excludeFiles: string[];
  ignorecase: boolean;
}

/** Git knows where a work tree keeps its rules. If it cannot say, this throws, and nothing is shown. */
async function findRepository(folder: string): Promise<Repository | undefined> {
  const git = async (...args: string[]): Promise<string> => {
    const options = { cwd: folder, env: { ...GIT_ENV, LC_ALL: 'C' } };
    return (await promisify(execFile)('git', args, options)).stdout.replace(/\n$/, '');
  };
  const top = await git('rev-parse', '--show-toplevel').catch((error) => {
    if (!/not a git repository|invalid gitfile/.test(error.stderr)) throw error;
  });
  if (top === undefined) return undefined;

  const usersFile = join(GIT_ENV.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git', 'ignore');
  const [prefix, exclude, excludesFile, ignorecase] = await Promise.all([
    git('rev-parse', '--show-prefix'),
    git('rev-parse', '--git-path', 'info/exclude'),
    git('config', '--type=path', `--default=${usersFile}`, 'core.excludesFile'),
    git('config', '--type=bool', '--default=false', 'core.ignoreCase'),
  ]);
  // Unlike a `.gitignore`, these two may be links.
  const files = await Promise.all(
    [resolve(folder, exclude), resolve(top, excludesFile)].map((file) =>
      realpath(file).catch(skipUnreadable),
    ),
  );
  const excludeFiles = files.filter((file) => file !== undefined);
  return { top, prefix, excludeFiles, ignorecase: ignorecase === 'true' };
}
