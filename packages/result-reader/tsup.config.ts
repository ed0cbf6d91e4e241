import { library, libraryWithInternal } from '../../tsup.base';

export default [
  { ...libraryWithInternal, clean: ['!worker.js'], shims: true },
  // Both builds start this one file as their worker thread.
  { ...library, clean: false, entry: ['src/runtime/worker.ts'], format: 'esm', dts: false },
];
