import { pathToFileURL } from 'node:url';
import { run } from '../command.mjs';
import { root } from '../workspace.mjs';
import { CONSUMER_DEPENDENCIES, checkCommand, checkLibraries } from './consumers.mjs';
import { installInto } from './project.mjs';

/** npm clones the repository, so this sees the committed HEAD and not the working tree. */
export async function checkGit(folder, report) {
  const commit = (await run('git', ['rev-parse', 'HEAD'], { cwd: root })).trim();
  const url = `git+${pathToFileURL(root).href.replace(/\/$/, '')}#${commit}`;
  // From version 12, npm refuses git URLs without this setting.
  await installInto(folder, [url, ...CONSUMER_DEPENDENCIES], { npmrc: 'allow-git=root\n' });
  report(`npm installs commit ${commit.slice(0, 7)}`);
  await checkLibraries(folder, { prefix: 'context-budget/', module: 'nodenext' }, report);
  await checkCommand(folder, report);
}
