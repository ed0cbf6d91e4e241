import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';

// Every client is CommonJS, so it would show in the cache even if it was imported.
it.each(['await import("@x/redis-backend")', 'require("@x/redis-backend")'])(
  'loads no client on %s',
  (load) => {
    const program = `(async () => { ${load}; console.log(Object.keys(require.cache).join()) })()`;
    expect(String(execFileSync(process.execPath, ['-e', program]))).not.toMatch(
      /node_modules[^,]*redis/,
    );
  },
);
