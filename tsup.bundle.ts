import { copyFileSync, readdirSync } from 'node:fs';
import type { Options } from 'tsup';

const libraries = Object.fromEntries(
  readdirSync('packages').map((name) => [name, `packages/${name}/src/index.ts`]),
);

/**
 * The root package, which is what a git URL installs: every library and the command, from source.
 * The output stays flat, because result-reader looks for `../dist/worker.js` from any chunk.
 * One ESM build is enough, since every supported Node can `require` it.
 */
export default {
  entry: {
    ...libraries,
    cli: 'packages/mcp-budget/src/cli.ts',
    worker: 'packages/result-reader/src/runtime/worker.ts',
  },
  tsconfig: 'tsconfig.bundle.json',
  format: 'esm',
  target: 'node20',
  dts: { entry: libraries },
  clean: true,
  // Bundled into an ES module, its `require` calls would no longer work.
  external: ['./parsers.cjs'],
  onSuccess: async () =>
    copyFileSync('packages/result-reader/src/formats/parsers.cjs', 'dist/parsers.cjs'),
} satisfies Options;
