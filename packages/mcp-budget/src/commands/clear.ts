import { parseArgs } from 'node:util';
import { STORE_HELP } from '../store/disk-store';
import { formatJson, formatResults } from '../store/display';
import { clearJournal } from '../store/journal';
import { type Command, print } from './command';
import { onStore, REPORT_FLAGS } from './on-store';

export const clear: Command = {
  usage: 'clear [options]',
  summary: 'Removes the stored results and the statistics.',
  details: `Other files in the folder stay. Proxies can go on running.

${STORE_HELP}
  --json              Print { count, bytes }.`,
  run(args) {
    const { values } = parseArgs({ args, options: REPORT_FLAGS });
    return onStore(values.store, async ({ backend, folder }) => {
      const removed = await backend.clear();
      clearJournal(backend);
      const text = `Removed ${formatResults(removed.count, removed.bytes)} from ${folder}\n`;
      await print(values.json ? formatJson(removed) : text);
    });
  },
};
