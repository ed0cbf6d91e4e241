// pnpm lets a source file import a development dependency, and tsup would quietly bundle it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import ts from 'typescript';
import { conclude, readJson, root, workspacesIn } from './workspace.mjs';

const GRAPH = {
  'budget-core': [],
  'result-store': ['budget-core'],
  'evidence-stream': ['budget-core'],
  'large-answer-store': ['budget-core'],
  'result-reader': ['budget-core'],
  'redis-backend': ['budget-core'],
  'disk-backend': ['budget-core'],
  'tool-budget': ['budget-core', 'result-store', 'result-reader'],
  'mcp-budget': ['budget-core', 'disk-backend', 'result-reader', 'result-store', 'tool-budget'],
};

/** Built into the reader's own files, so that nobody installs them. */
const BUNDLED = {
  'result-reader': ['jq-wasm', 'fastest-levenshtein', 'entities', 'minisearch', 'stemmer'],
};

const packages = workspacesIn('packages');
conclude(
  [
    ...packages.flatMap(strayEdges),
    ...packages.flatMap(looseVersions),
    ...packages.flatMap(strayImports),
    ...packages.flatMap(circles),
    ...rootDrift(),
  ],
  'Imports follow the package graph.',
);

function strayEdges({ name, manifest }) {
  return Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies })
    .filter((id) => id.startsWith('@x/') && !GRAPH[name]?.includes(id.slice('@x/'.length)))
    .map((id) => `packages/${name}/package.json: the package graph has no edge to ${id}`);
}

/**
 * The packages import each other's `/internal`, which any release may change. pnpm packs `workspace:*`
 * as the exact version, and changesets then releases a package whenever one that it needs is released.
 */
function looseVersions({ name, manifest }) {
  return Object.entries({ ...manifest.dependencies, ...manifest.peerDependencies })
    .filter(([id, range]) => id.startsWith('@x/') && range !== 'workspace:*')
    .map(([id]) => `packages/${name}/package.json: ${id} must be pinned with "workspace:*"`);
}

function* importsOf(folder) {
  for (const name of readdirSync(folder, { recursive: true })) {
    if (!name.endsWith('.ts')) continue;
    const file = join(folder, name);
    const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
    for (const { fileName } of importedFiles) yield { file, id: fileName };
  }
}

function strayImports({ name: own, folder, manifest }) {
  const declared = [
    ...Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
    ...(BUNDLED[own] ?? []),
  ];
  const isAllowed = ({ file, id }) =>
    id.startsWith('.')
      ? join(dirname(file), id).startsWith(folder + sep)
      : id.startsWith('node:') || declared.some((name) => `${id}/`.startsWith(`${name}/`));
  return [...importsOf(join(folder, 'src'))]
    .filter((found) => !isAllowed(found))
    .map(({ file, id }) => `${relative(root, file)}: ${id} is not a dependency of this package`);
}

/**
 * Files that import each other can only be understood together, even if they import only types. The
 * same goes for the folders directly in `src`, each of which counts as one with all that is in it.
 */
function circles({ folder }) {
  const src = join(folder, 'src');
  const fileImports = [...importsOf(src)].flatMap(({ file, id }) => {
    const target = join(dirname(file), id.replace(/\.js$/, ''));
    const found = id.startsWith('.') && [`${target}.ts`, join(target, 'index.ts')].find(existsSync);
    return found ? [[relative(src, file), relative(src, found)]] : [];
  });
  const folderImports = fileImports
    .map((pair) => pair.map((file) => file.split(sep)[0]))
    .filter(([from, to]) => from !== to);
  const found = new Set([fileImports, folderImports].flatMap(circlesIn));
  return [...found].map((circle) => `${relative(root, src)}: a circle of imports: ${circle}`);
}

function circlesIn(imports) {
  const found = [];
  const visited = new Set();
  const visit = (name, way) => {
    if (way.includes(name)) found.push([...way.slice(way.indexOf(name)), name].join(' > '));
    else if (!visited.has(name)) {
      visited.add(name);
      for (const [from, to] of imports) if (from === name) visit(to, [...way, name]);
    }
  };
  for (const [from] of imports) visit(from, []);
  return found;
}

/** The root bundle holds every package, so it exports each and needs what they need. */
function rootDrift() {
  const { dependencies, exports } = readJson(root, 'package.json');
  const needed = Object.fromEntries(
    packages
      .flatMap(({ manifest }) => Object.entries(manifest.dependencies ?? {}))
      .filter(([id]) => !id.startsWith('@x/')),
  );
  const problems = packages
    .filter(({ name }) => !exports[`./${name}`])
    .map(({ name }) => `package.json: exports lacks ./${name}`);
  if (!isDeepStrictEqual(dependencies, needed)) {
    problems.push(`package.json: dependencies must be ${JSON.stringify(needed)}`);
  }
  return problems;
}
