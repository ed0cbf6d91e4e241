import { STORE_HELP } from '../store/disk-store';
import { formatResults } from '../store/display';
import { clearJournal } from '../store/journal';
import type { Command } from './command';
import { reporting } from './on-store';

export const clear: Command = {
  usage: 'clear [options]',
  summary: 'Removes the stored results and the statistics.',
  details: `Its count includes the outputs of queries, which ls leaves out. Other files in
the folder stay. Proxies can go on running.

${STORE_HELP}
  --json              Print { count, bytes }.`,
  run: reporting(async ({ backend, folder }) => {
    const json = await backend.clear();
    clearJournal(backend);
    return { json, text: `Removed ${formatResults(json.count, json.bytes)} from ${folder}\n` };
  }),
};
