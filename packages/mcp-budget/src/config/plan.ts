import type { Edit } from 'jsonc-parser';
import { parseConfig } from './jsonc';
import { type Server, serversIn } from './servers';
import { spliced } from './splice';

/** What a command would make of one config. Only `text` may hold a command, arguments or env. */
export interface Plan {
  text: string;
  /** One for each server. */
  steps: Step[];
  notes: string[];
}

interface Step {
  action: 'wrap' | 'add' | 'update' | 'unwrap' | 'remove' | 'skip';
  server: string;
  project?: string | undefined;
  detail?: string | undefined;
}

/** What becomes of one server. */
export interface Change extends Pick<Step, 'action' | 'detail'> {
  edits?: Edit[];
  /** The name of an entry that is added beside it. */
  server?: string;
}

export function emptyPlan(text: string): Plan {
  return { text, steps: [], notes: [] };
}

export function serversOf({ text }: Plan): Server[] {
  return serversIn(parseConfig(text));
}

/** Goes on from `plan` with a change to each of these servers, which were read from its text. */
export function withChanges(
  plan: Plan,
  servers: Server[],
  changeOf: (server: Server) => Change | undefined,
): Plan {
  const steps = [...plan.steps];
  const allEdits = servers.flatMap((server) => {
    const change = changeOf(server);
    if (!change) return [];
    const { edits = [], ...step } = change;
    steps.push({ server: server.name, project: server.project, ...step });
    return edits;
  });
  return { ...plan, text: spliced(plan.text, allEdits), steps };
}
