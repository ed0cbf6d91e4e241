// What this package's build shares with the root bundle's. `folder` leads to this package.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Options } from 'tsup';

const NOTICES = 'THIRD-PARTY-NOTICES.txt';

/** Settings for a build that includes this package's source. */
export function withReader(folder: string, base: Options): Options {
  return {
    ...base,
    clean: ['!worker.cjs'],
    esbuildPlugins: [
      ...(base.esbuildPlugins ?? []),
      {
        // Bundled into an ES module, its `require` calls would no longer work.
        name: 'on-demand-stays-apart',
        setup(build) {
          build.onResolve({ filter: /\/on-demand\.cjs$/ }, () => ({
            path: './on-demand.cjs',
            external: true,
          }));
        },
      },
    ],
    async onSuccess() {
      copyFileSync(join(folder, 'src/on-demand.cjs'), 'dist/on-demand.cjs');
      copyFileSync(join(folder, NOTICES), join('dist', NOTICES));
    },
  };
}

/**
 * Builds `dist/worker.cjs`, which exports the whole program of a thread as a string. A string
 * survives any bundler, and needs no file beside it.
 */
export function workerScript(folder: string): Options {
  return {
    entry: { worker: join(folder, 'src/runtime/worker.ts') },
    format: 'cjs',
    target: 'node20',
    removeNodeProtocol: false,
    noExternal: [/^[^.]/],
    external: ['../dist/worker.cjs'],
    esbuildPlugins: [
      {
        name: 'jq-inside',
        setup(build) {
          // Its ES module asks for its own URL as it loads, and a string has none.
          build.onResolve({ filter: /^jq-wasm$/ }, ({ path, kind, resolveDir }) =>
            kind === 'require-call'
              ? undefined
              : build.resolve(path, { kind: 'require-call', resolveDir }),
          );
          build.onResolve({ filter: /\?base64$/ }, async ({ path, kind, resolveDir }) => {
            const file = await build.resolve(path.replace('?base64', ''), { kind, resolveDir });
            return { path: 'jq.wasm', namespace: 'base64', pluginData: file.path };
          });
          build.onLoad({ filter: /./, namespace: 'base64' }, ({ pluginData }) => ({
            contents: readFileSync(pluginData),
            loader: 'base64',
          }));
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
          return { code: `module.exports = ${JSON.stringify(`${script}\n${notices}`)};\n` };
        },
      },
    ],
  };
}
