import { readdirSync } from 'node:fs';
import { withReader } from './packages/result-reader/tsup.parts';
import { adapterEntries } from './packages/tool-budget/tsup.adapters';

const libraries = {
  ...Object.fromEntries(
    readdirSync('packages').map((name) => [name, `packages/${name}/src/index.ts`]),
  ),
  ...adapterEntries('packages/tool-budget'),
};

/**
 * The root package, which is what a git URL installs: every library and the command, from source.
 * The output stays flat, because result-reader looks for `./on-demand.cjs` from any chunk.
 * One ESM build is enough, since every supported Node can `require` it.
 */
export default withReader('packages/result-reader', {
  entry: {
    ...libraries,
    cli: 'packages/mcp-budget/src/cli.ts',
  },
  tsconfig: 'tsconfig.bundle.json',
  format: 'esm',
  target: 'node20',
  removeNodeProtocol: false,
  dts: { entry: libraries },
});
