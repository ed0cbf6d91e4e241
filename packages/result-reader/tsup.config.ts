import { library } from '../../tsup.base';

export default [
  { ...library, clean: false, shims: true },
  // Both builds start this one file as their worker thread.
  { ...library, clean: false, entry: ['src/worker.ts'], format: 'esm', dts: false },
];
