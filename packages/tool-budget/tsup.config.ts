import { library } from '../../tsup.base';
import { adapterEntries } from './tsup.adapters';

/** Each entry is one file, which loads soonest. What they must share is kept for the process. */
const entry = { index: 'src/index.ts', internal: 'src/internal.ts', ...adapterEntries('.') };

export default { ...library, entry, splitting: false, dts: { entry } };
