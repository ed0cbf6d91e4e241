import { library } from '../../tsup.base';

export default [
  { ...library, clean: false },
  { ...library, clean: false, entry: ['src/cli.ts'], format: 'esm', splitting: false, dts: false },
];
