import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Contender } from './contender';

/** About what Claude Code shows. Other hosts show from 400 bytes to 40 KB. */
const HEAD_BYTES = 2000;
const SAVED = 'tool-results';

/** What a coding host does by itself: it shows the beginning, and saves the whole for its shell. */
export const fileAndShell: Contender = {
  name: 'File and shell',
  tools: [],
  mustAnswer: true,
  async begin(question, cwd) {
    mkdirSync(join(cwd, SAVED));
    const files: string[] = [];
    const firstReplies = question.results.map((text, index) => {
      const [file, bytes] = [`${SAVED}/result-${index + 1}.txt`, Buffer.from(text)];
      writeFileSync(join(cwd, file), bytes);
      files.push(file);
      return `Too large (${bytes.length} bytes). Saved to ${file}\n${bytes.subarray(0, HEAD_BYTES)}`;
    });
    return {
      firstReplies,
      async followUp() {
        const command = question.shell(...files);
        const reply = execFileSync('sh', ['-c', command], { cwd, encoding: 'utf8' });
        return [{ args: { command }, reply }];
      },
    };
  },
};
