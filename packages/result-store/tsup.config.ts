import { library } from '../../tsup.base';

const entry = ['src/index.ts', 'src/internal.ts'];

// `./internal` holds no state, so it can be a copy, and importing the package stays one file.
export default { ...library, entry, dts: { entry }, splitting: false };
