// What this package's build shares with the root bundle's. `folder` leads to this package.
import { copyFileSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import type { Options } from 'tsup';

const NOTICES = 'THIRD-PARTY-NOTICES.txt';

/** `base`, a build that includes this package's source, and the files that are loaded on demand. */
export function withReader(folder: string, base: Options): Options[] {
  const main: Options = {
    ...base,
    clean: ['!worker.cjs'],
    esbuildPlugins: [onDemandStaysApart],
    async onSuccess() {
      copyFileSync(join(folder, 'src/on-demand.cjs'), 'dist/on-demand.cjs');
      copyFileSync(join(folder, NOTICES), join('dist', NOTICES));
    },
  };
  return [main, { ...workerScript(folder), ...(base.tsconfig && { tsconfig: base.tsconfig }) }];
}

/** In an ES module, esbuild turns the `require` of a package into code that throws. */
const onDemandStaysApart: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'on-demand-stays-apart',
  setup(build) {
    build.onResolve({ filter: /\/on-demand\.cjs$/ }, () => ({
      path: './on-demand.cjs',
      external: true,
    }));
  },
};

/**
 * Builds `dist/worker.cjs`, which exports a thread's whole script and jq's wasm as strings. esbuild
 * does not follow `new Worker(file)`, so an application's bundle would lack a script that was a file.
 */
function workerScript(folder: string): Options {
  return {
    entry: { worker: join(folder, 'src/runtime/worker.ts') },
    format: 'cjs',
    target: 'node20',
    removeNodeProtocol: false,
    noExternal: [/^[^.]/],
    external: ['../dist/worker.cjs'],
    esbuildPlugins: [
      {
        name: 'jq-as-commonjs',
        setup(build) {
          // Its ES module asks for its own URL as it loads, and a string has none.
          build.onResolve({ filter: /^jq-wasm$/ }, ({ path, kind, resolveDir }) =>
            kind === 'require-call'
              ? undefined
              : build.resolve(path, { kind: 'require-call', resolveDir }),
          );
        },
      },
    ],
    plugins: [
      {
        name: 'script-as-string',
        renderChunk(code) {
          // Runtimes differ on whether an evaluated script has `require`. It needs only built-ins.
          const script = `((require) => {${code}})((id) => process.getBuiltinModule(id));`;
          // Inside the string, the notices go wherever a bundler takes the code.
          const notices = readFileSync(join(folder, NOTICES), 'utf8').replace(/^/gm, '// ');
          const { resolve: find } = createRequire(resolve(folder, 'package.json'));
          const program = {
            script: toAscii(`${script}\n${notices}`),
            wasm: readFileSync(find('jq-wasm/jq.wasm'), 'base64'),
          };
          return { code: `module.exports = ${JSON.stringify(program)};\n` };
        },
      },
    ],
  };
}

/** One other character, in a regex for example, would double the size of the whole string in memory. */
function toAscii(code: string): string {
  return code.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
