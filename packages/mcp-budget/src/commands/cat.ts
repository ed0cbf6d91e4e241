import { parseArgs } from 'node:util';
import { ANONYMOUS } from '@x/tool-budget/internal';
import { STORE_FLAGS, STORE_HELP } from '../store/disk-store';
import { escapeControls } from '../store/display';
import { type Command, print, UsageError } from './command';
import { onStore } from './on-store';

export const cat: Command = {
  usage: 'cat [options] REF',
  summary: 'Prints a stored result whole.',
  details: `A pipe or a file gets the exact bytes. A terminal gets control characters as escapes.

${STORE_HELP}`,
  run(args) {
    const { values, positionals } = parseArgs({
      args,
      options: STORE_FLAGS,
      allowPositionals: true,
    });
    const [ref] = positionals;
    if (!ref || positionals.length > 1) throw new UsageError('Give one ref.');
    return onStore(values.store, async ({ folder, results }) => {
      const entry = await results.scope(ANONYMOUS).openEntry(ref);
      if (!entry) {
        throw new Error(
          `No result in ${folder} has this ref: it is unknown, expired, evicted or damaged.`,
        );
      }
      // In one read, so that an eviction cannot cut the output short.
      const bytes = await entry.read(0, entry.byteLength);
      await print(process.stdout.isTTY ? forTerminal(String(bytes)) : bytes);
    });
  },
};

function forTerminal(text: string): string {
  const shown = escapeControls(text.replaceAll('\r\n', '\n'), '\n\t');
  return shown.endsWith('\n') ? shown : `${shown}\n`;
}
