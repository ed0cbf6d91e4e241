import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Options } from 'tsup';

/** How every published package is built: ESM and CJS, each with its declarations. */
export const library: Options = {
  entry: ['src/index.ts'],
  format: ['esm', 'cjs'],
  target: 'node20',
  // Outside Node, a built-in module may be known only by its full name.
  removeNodeProtocol: false,
  dts: { entry: 'src/index.ts' },
  clean: true,
};

/**
 * For a package that also has `./internal`. That file holds all of the code, and the index re-exports
 * from it, so that there is one copy of each class. tsup cannot split CJS without rewriting it.
 */
export const libraryWithInternal: Options = {
  ...library,
  entry: ['src/index.ts', 'src/internal.ts'],
  dts: { entry: ['src/index.ts', 'src/internal.ts'] },
  splitting: false,
  esbuildPlugins: [
    {
      name: 'index-from-internal',
      setup(build) {
        const path = build.initialOptions.format === 'cjs' ? './internal.cjs' : './internal.js';
        const index = resolve('src/index.ts');
        // The copy of the index that `internal.ts` imports has a suffix, and is built as usual.
        build.onResolve({ filter: /^\.\/index$/ }, ({ importer }) =>
          importer === resolve('src/internal.ts') ? { path: index, suffix: '?whole' } : undefined,
        );
        build.onLoad({ filter: /index\.ts$/ }, ({ path: file, suffix }) => {
          if (file !== index || suffix) return undefined;
          const contents = readFileSync(index, 'utf8').replace(/'\.\/.*'/g, `'${path}'`);
          return { contents, loader: 'ts' };
        });
        build.onResolve({ filter: /^\.\/internal\.c?js$/ }, () => ({ path, external: true }));
      },
    },
  ],
};
