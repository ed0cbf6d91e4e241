import { listFiles, readFiles } from './files';

/** Keeps a minified file from filling the report. */
const LONG_LINE = /^(.{200}).+/su;

/** Stands in for a model's research: every line with a word of the question, then a conclusion. */
export async function writeReport(root: string, question: string): Promise<string> {
  const words = [
    ...new Set(question.toLowerCase().match(/[\p{L}\p{N}_]{4,}/gu) ?? [question.toLowerCase()]),
  ];
  const findings: Array<{ path: string; hits: string[] }> = [];
  for await (const [path, lines] of readFiles(root, await listFiles(root))) {
    const hits = lines.flatMap((text, index) =>
      words.some((word) => text.toLowerCase().includes(word))
        ? [`${index + 1}: ${text.trim().replace(LONG_LINE, '$1…')}`]
        : [],
    );
    if (hits.length > 0) findings.push({ path, hits });
  }

  const total = findings.reduce((sum, { hits }) => sum + hits.length, 0);
  const busiest = findings.toSorted((a, b) => b.hits.length - a.hits.length).slice(0, 3);
  return [
    `A text search, standing in for a model, looked for: ${words.join(', ')}`,
    ...findings.map(({ path, hits }) => `## ${path}\n${hits.join('\n')}`),
    `Conclusion: ${total} lines in ${findings.length} files match. Most are in: ${busiest.map(({ path }) => path).join(', ') || 'none'}.`,
  ].join('\n\n');
}
