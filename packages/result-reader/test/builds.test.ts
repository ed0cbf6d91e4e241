import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';

it.each([
  ['module', `import { createReadingTools, Entry } from '@x/result-reader';`],
  ['commonjs', `const { createReadingTools, Entry } = require('@x/result-reader');`],
])('lets a %s process finish its queries, print nothing else, and end', (type, imports) => {
  const program = `${imports}
    const stores = [{ openEntry: () => new Entry('tool', Buffer.from('[1,2]')), saveEntry: () => ({ ref: 'b' }) }];
    const { handler } = createReadingTools({ stores })[2];
    (async () => {
      for (const jq of ['"x" * 1e9', 'halt_error']) await handler({ ref: 'a', jq });
      console.log((await handler({ ref: 'a', jq: 'debug | add' })).text.split('\\n')[1]);
    })();`;
  // An idle thread is ended after 30 s, which must not be what lets the process go.
  const options = {
    cwd: new URL('..', import.meta.url),
    timeout: 25_000,
    encoding: 'utf8',
  } as const;
  const run = spawnSync(process.execPath, [`--input-type=${type}`, '-e', program], options);
  expect(run).toMatchObject({ status: 0, stdout: '3\n', stderr: '' });
});
