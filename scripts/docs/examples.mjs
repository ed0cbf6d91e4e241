import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { homeIn, run } from '../command.mjs';
import { root } from '../workspace.mjs';

const TIMEOUT_MS = 30_000;
const COMPILER_OPTIONS = {
  strict: true,
  noUncheckedIndexedAccess: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.NodeNext,
  types: ['node'],
  skipLibCheck: true,
  inlineSourceMap: true,
};

/** Returns the problems of the examples, each starting with its page and line. */
export async function checkExamples(examples) {
  // Under `scripts`, imports resolve to what its package.json lists.
  const cache = join(root, 'scripts/.cache');
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'examples-'));
  try {
    const files = examples.map(({ line, code }, index) => {
      const file = resolve(folder, `${index}.mts`);
      // The padding gives each line the number that it has on its page.
      writeFileSync(file, '\n'.repeat(line) + code);
      return file;
    });
    const program = ts.createProgram(files, COMPILER_OPTIONS);
    const problems = [];
    for (const [index, example] of examples.entries()) {
      const source = program.getSourceFile(files[index]);
      const errors = typeErrors(program, source, example);
      problems.push(...errors);
      if (errors.length > 0 || !example.isRunnable) continue;
      program.emit(source);
      problems.push(...(await runErrors(files[index], folder, example)));
    }
    return problems;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function typeErrors(program, source, { page }) {
  return [
    ...program.getSyntacticDiagnostics(source),
    ...program.getSemanticDiagnostics(source),
  ].map(({ start, messageText }) => {
    const { line } = source.getLineAndCharacterOfPosition(start);
    return `${page}:${line + 1}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;
  });
}

function runErrors(file, cwd, { page, line }) {
  const args = ['--enable-source-maps', file.replace(/\.mts$/, '.mjs')];
  const env = { ...process.env, ...homeIn(cwd) };
  return run(process.execPath, args, { cwd, env, timeoutMs: TIMEOUT_MS }).then(
    () => [],
    ({ reason, output }) => [
      `${page}:${line}: the example ${reason}\n${output.replaceAll(file, page)}`,
    ],
  );
}
