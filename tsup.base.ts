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

const entry = ['src/index.ts', 'src/internal.ts'];

/** For a package that also has `./internal`. The two share a chunk, so there is one copy of each class. */
export const libraryWithInternal: Options = {
  ...library,
  entry,
  dts: { entry },
  splitting: true,
  // With this, Rollup writes the CJS chunks. Otherwise Sucrase does, and makes each `?.` a slow call.
  treeshake: true,
};
