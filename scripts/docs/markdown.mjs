import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unescape as decodePercents } from 'node:querystring';
import { root } from '../workspace.mjs';

const FENCE = /^\s*(`{3,}|~{3,})([^`]*)$/;
/** Inline links and images, reference definitions, and HTML attributes. */
const LINK = /(?:\]\(<?|^\s*\[[^\]^]+\]:\s*<?|\b(?:href|src)=")([^\s)>"]+)/g;
const EXTERNAL = /^([a-z][a-z\d+.-]*:|\/\/)/i;

/** The TypeScript blocks and relative links of a page, each with its line number. */
export function readMarkdown(page) {
  const examples = [];
  const links = [];
  let block;

  for (const [index, text] of readFileSync(join(root, page), 'utf8').split(/\r?\n/).entries()) {
    const line = index + 1;
    const [, fence, info] = FENCE.exec(text) ?? [];
    if (block) {
      if (fence?.startsWith(block.fence) && !info.trim()) block = undefined;
      else block.code += `${text}\n`;
    } else if (fence) {
      const [language, ...flags] = info.trim().split(/\s+/);
      block = { page, line, fence, code: '', isRunnable: !flags.includes('no-run') };
      if (language === 'ts' || language === 'typescript') examples.push(block);
    } else {
      links.push(...relativePaths(text).map((path) => ({ page, line, path })));
    }
  }
  return { examples, links };
}

function relativePaths(text) {
  return [...text.replace(/(`+).*?\1/g, '').matchAll(LINK)]
    .map(([, target]) => decodePercents(target.replace(/[#?].*/, '')))
    .filter((path) => path && !EXTERNAL.test(path));
}
