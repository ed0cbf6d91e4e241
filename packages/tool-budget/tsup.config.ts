import { library } from '../../tsup.base';

/** Each entry is one file, which loads soonest. What they must share is kept for the process. */
const entry = {
  index: 'src/index.ts',
  internal: 'src/internal.ts',
  'ai-sdk': 'src/adapters/ai-sdk.ts',
  langchain: 'src/adapters/langchain.ts',
  'openai-agents': 'src/adapters/openai-agents.ts',
};

export default { ...library, entry, splitting: false, dts: { entry } };
