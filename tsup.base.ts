import type { Options } from 'tsup';

/** How every published package is built: ESM and CJS, each with its declarations. */
export const library: Options = {
  entry: ['src/index.ts'],
  format: ['esm', 'cjs'],
  target: 'node20',
  dts: { entry: 'src/index.ts' },
  clean: true,
};
