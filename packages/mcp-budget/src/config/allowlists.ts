// A list that names single tools of a server leaves out the three that we add. A model would then
// get refs that it cannot read.
import { globsToRegex, readingDefinitions } from '@x/tool-budget/internal';
import type { ConfigFile } from './locations';
import type { Server } from './servers';
import { type RuleList, ruleListsFor } from './tool-rules';

/** `reader` is the server that is to list the three tools, with `prefix` before their names. */
export function allowlistObstacle(
  file: ConfigFile,
  server: Server,
  reader: string,
  prefix: string,
): string | undefined {
  for (const list of ruleListsFor(file, server)) {
    const [own, readers] = [list.prefixOf(server.name), list.prefixOf(reader)];
    if (own === undefined || readers === undefined) continue;
    const namesSingleTools = list.rules.some(
      ({ glob, isAllowed }) => isAllowed && glob.startsWith(own) && glob !== `${own}*`,
    );
    const hidden = readingDefinitions(prefix)
      .map(({ name }) => readers + name)
      .filter((tool) => !allows(list, tool, readers));
    if (namesSingleTools && hidden.length > 0) {
      return `${list.where} names single tools: add ${hidden.join(', ')} there and wrap again, or pass --force`;
    }
  }
  return undefined;
}

/** The last rule that matches decides. A server's bare name, as in `mcp__files`, means all of it. */
function allows({ rules }: RuleList, tool: string, serverPrefix: string): boolean {
  const server = serverPrefix.replace(/(__|\/)$/, '');
  const matching = rules.filter(
    ({ glob }) => glob === server || globsToRegex('rule', [glob])?.test(tool),
  );
  return matching.at(-1)?.isAllowed ?? true;
}
