// What wrap and unwrap share: find the files, show the plans, ask, and write.
import { createInterface } from 'node:readline';
import { isDeepStrictEqual } from 'node:util';
import { ConfigError } from '../config/config-error';
import { readConfig, removeDrafts, writeConfig } from '../config/file';
import { type ConfigFile, configFiles } from '../config/locations';
import type { Plan } from '../config/plan';
import { failureLine, planLines, section } from '../config/report';
import { log, print, UsageError } from './command';

type Planner = (text: string, file: ConfigFile) => Plan;

/** Resolves to the exit code. One file's failure does not stop the others. */
export async function changeConfigs(
  named: string[],
  flags: { yes?: boolean; 'dry-run'?: boolean; server?: string[] },
  planFor: Planner,
): Promise<number> {
  const files = configFiles(named);
  if (files.length === 0) {
    log("found no host's config. Name the file that lists your servers.");
    return 1;
  }
  let exitCode = 0;
  const pending = new Map<ConfigFile, Plan>();
  const unseen = new Set(flags.server);
  for (const file of files) {
    if (file.reasonToSkip) {
      await print(section(file, [`Skipped: ${file.reasonToSkip}.`]));
      continue;
    }
    try {
      const text = readConfig(file.path);
      if (!flags['dry-run']) removeDrafts(file.path);
      const plan = planFor(text, file);
      for (const { server } of plan.steps) unseen.delete(server);
      if (plan.text !== text) pending.set(file, plan);
      await print(section(file, planLines(plan)));
    } catch (error) {
      exitCode = 1;
      await print(section(file, [failureLine(error)]));
    }
  }

  if (unseen.size > 0 && exitCode === 0) {
    throw new UsageError(`No server is named ${[...unseen].join(' or ')}, so nothing was changed.`);
  }
  if (pending.size === 0 || flags['dry-run']) {
    const isSettled = pending.size === 0 && exitCode === 0;
    await print(isSettled ? 'Nothing to change.\n' : 'Nothing was changed.\n');
    return exitCode;
  }
  if (!flags.yes && !(await confirm(`Change ${filesCount(pending.size)}?`))) {
    await print('Nothing was changed.\n');
    return 1;
  }
  let changed = 0;
  for (const [file, shown] of pending) {
    try {
      apply(file, shown, planFor);
      changed++;
    } catch (error) {
      exitCode = 1;
      await print(section(file, [failureLine(error)]));
    }
  }
  const restart = changed > 0 ? ' Restart any host that is running.' : '';
  await print(`Changed ${filesCount(changed)}.${restart}\n`);
  return exitCode;
}

/** A running host may have saved the file during the question, so this plans again from the disk. */
function apply(file: ConfigFile, shown: Plan, planFor: Planner): void {
  const plan = planFor(readConfig(file.path), file);
  if (!isDeepStrictEqual(plan.steps, shown.steps)) {
    throw new ConfigError('its servers changed after they were shown. Run this again');
  }
  writeConfig(file.path, plan.text);
}

async function confirm(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) {
    throw new UsageError('There is no terminal to ask on, so nothing was changed. Pass --yes.');
  }
  process.stderr.write(`${question} [y/N] `);
  for await (const answer of createInterface({ input: process.stdin })) {
    return /^y(es)?$/i.test(answer.trim());
  }
  return false;
}

function filesCount(count: number): string {
  return count === 1 ? '1 file' : `${count} files`;
}
