// What the commands that look at the store have in common.
import { parseArgs } from 'node:util';
import { type DiskStore, openDiskStore, STORE_FLAGS } from '../store/disk-store';
import { escapeControls, formatJson } from '../store/display';
import { type Command, log, print } from './command';

const REPORT_FLAGS = { ...STORE_FLAGS, json: { type: 'boolean' } } as const;

/** What a command has to say: for a program, if it was given `--json`, and otherwise for a person. */
export interface Report {
  json: unknown;
  text: string;
}

export function reporting(makeReport: (store: DiskStore) => Promise<Report>): Command['run'] {
  return (args) => {
    const { values } = parseArgs({ args, options: REPORT_FLAGS });
    return onStore(values.store, async (store) => {
      const { json, text } = await makeReport(store);
      await print(values.json ? formatJson(json) : text);
    });
  };
}

/** Resolves to the exit code. A failure is one line on stderr, with its causes. */
export async function onStore(
  flag: string | undefined,
  work: (store: DiskStore) => Promise<unknown>,
): Promise<number> {
  const store = openDiskStore(flag);
  try {
    await work(store);
    return 0;
  } catch (error) {
    log(escapeControls(describe(error as Error)));
    return 1;
  }
}

function describe({ message, cause }: Error): string {
  return cause instanceof Error ? `${message} ${describe(cause)}` : message;
}
