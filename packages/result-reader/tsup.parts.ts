// What this package's build shares with the root bundle's. `folder` leads to this package.
import { copyFileSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import type { Options } from 'tsup';

const NOTICES = 'THIRD-PARTY-NOTICES.txt';

/**
 * The engine is handed these by whoever loads it. With `require` it would get a second copy of each
 * class beside an ES module's, and no built-in at all inside an ESM bundle.
 */
const SHARED = ['@x/budget-core', '@x/budget-core/internal', 'node:crypto', 'node:util'];

/** Bundled into an ES module, its `require` calls would no longer work. */
const onDemandStaysApart: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'on-demand-stays-apart',
  setup(build) {
    build.onResolve({ filter: /\/on-demand\.cjs$/ }, () => ({
      path: './on-demand.cjs',
      external: true,
    }));
  },
};

/** `base`, a build that includes this package's source, and the two files that it loads on demand. */
export function withReader(folder: string, base: Options): Options[] {
  const common: Options = {
    format: 'cjs',
    target: 'node20',
    removeNodeProtocol: false,
    ...(base.tsconfig && { tsconfig: base.tsconfig }),
  };
  return [
    entries(folder, base),
    { ...common, ...engine(folder) },
    { ...common, ...workerScript(folder) },
  ];
}

function entries(folder: string, base: Options): Options {
  return {
    ...base,
    clean: ['!engine.cjs', '!worker.cjs'],
    esbuildPlugins: [
      ...(base.esbuildPlugins ?? []),
      onDemandStaysApart,
      {
        name: 'engine-on-demand',
        setup(build) {
          build.onLoad({ filter: /engine\.ts$/ }, ({ path }) =>
            path === resolve(folder, 'src/engine.ts')
              ? { contents: standInFor(readFileSync(path, 'utf8')), resolveDir: dirname(path) }
              : undefined,
          );
        },
      },
    ],
    async onSuccess() {
      copyFileSync(join(folder, 'src/on-demand.cjs'), 'dist/on-demand.cjs');
      copyFileSync(join(folder, NOTICES), join('dist', NOTICES));
    },
  };
}

/** A module with the functions that `engine.ts` exports, each of which loads the real one. */
function standInFor(source: string): string {
  const names = [...source.matchAll(/^export \{([^}]*)\}/gm)].flatMap(
    ([, list]) => list?.match(/\w+/g) ?? [],
  );
  const modules = SHARED.map((id, i) => `'${id}': shared${i}`);
  return [
    ...SHARED.map((id, i) => `import * as shared${i} from '${id}';`),
    `import { loadEngine } from './on-demand.cjs';`,
    'let loaded;',
    `const engine = () => (loaded ??= loadEngine({ ${modules} }));`,
    ...names.map((name) => `export const ${name} = (...args) => engine().${name}(...args);`),
  ].join('\n');
}

/** Builds `dist/engine.cjs`, which exports a function from the {@link SHARED} modules to the engine. */
function engine(folder: string): Options {
  return {
    entry: { engine: join(folder, 'src/engine.ts') },
    external: SHARED,
    esbuildPlugins: [onDemandStaysApart],
    plugins: [
      {
        name: 'engine-as-function',
        renderChunk(code) {
          const body = SHARED.reduce(
            (text, id) => text.replaceAll(`require("${id}")`, `modules["${id}"]`),
            code,
          );
          const [, builtIn] = /require\("(node:[^"]*)"\)/.exec(body) ?? [];
          if (builtIn) throw new Error(`The engine imports ${builtIn}, so SHARED must list it.`);
          const lines = [
            'module.exports = (modules) => {',
            'const module = {};',
            body,
            'return module.exports;',
            '};',
          ];
          return { code: lines.join('\n') };
        },
      },
    ],
  };
}

/**
 * Builds `dist/worker.cjs`, which exports a thread's whole script and jq's wasm as strings. A string
 * survives any bundler, and needs no file beside it.
 */
function workerScript(folder: string): Options {
  return {
    entry: { worker: join(folder, 'src/runtime/worker.ts') },
    noExternal: [/^[^.]/],
    external: ['../dist/engine.cjs', '../dist/worker.cjs'],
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
