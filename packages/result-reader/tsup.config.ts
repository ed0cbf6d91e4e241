import { copyFileSync } from 'node:fs';
import { library, libraryWithInternal } from '../../tsup.base';

/** Bundled into an ES module, its `require` calls would no longer work. */
const external = ['./parsers.cjs'];

export default [
  { ...libraryWithInternal, clean: ['!worker.js'], shims: true, external, onSuccess: copyParsers },
  // Both builds start this one file as their worker thread.
  {
    ...library,
    clean: false,
    entry: ['src/runtime/worker.ts'],
    format: 'esm',
    dts: false,
    external,
  },
];

async function copyParsers(): Promise<void> {
  copyFileSync('src/formats/parsers.cjs', 'dist/parsers.cjs');
}
