// Type-checks and runs the TypeScript examples in the docs, and follows their relative links.
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { checkExamples } from './docs/examples.mjs';
import { readMarkdown } from './docs/markdown.mjs';
import { conclude, root, workspacesIn } from './workspace.mjs';

const docs = join(root, 'docs');
const pages = [
  join(root, 'README.md'),
  join(root, 'CONTRIBUTING.md'),
  ...(existsSync(docs) ? readdirSync(docs) : []).map((name) => join(docs, name)),
  ...['packages', 'apps'].flatMap(workspacesIn).map(({ folder }) => join(folder, 'README.md')),
]
  .filter((file) => file.endsWith('.md') && existsSync(file))
  .map((file) => readMarkdown(relative(root, file)));

const examples = pages.flatMap((page) => page.examples);
const links = pages.flatMap((page) => page.links);
const brokenLinks = links
  .filter(({ page, path }) => !existsSync(join(root, path[0] === '/' ? '' : dirname(page), path)))
  .map(({ page, line, path }) => `${page}:${line}: the link to ${path} leads nowhere`);

const runCount = examples.filter(({ isRunnable }) => isRunnable).length;
conclude(
  [...brokenLinks, ...(await checkExamples(examples))],
  `Docs: ${examples.length} examples type-check, ${runCount} run, ${links.length} links resolve.`,
);
