import { library } from '../../tsup.base';

/** Each CJS entry has its own copy of the code. What they must share is kept for the process. */
const entry = {
  index: 'src/index.ts',
  internal: 'src/internal.ts',
  'ai-sdk': 'src/adapters/ai-sdk.ts',
  langchain: 'src/adapters/langchain.ts',
  'openai-agents': 'src/adapters/openai-agents.ts',
};

export default { ...library, entry, dts: { entry } };
