import type { Comparison, Cost, Score } from './measure';
import { answered, figure, mean } from './tables';

const [MARGIN, FORMAT_LEFT, BARS_LEFT, COLUMN, LABEL_ROOM] = [12, 322, 452, 146, 54];
const [TOP, ROW, BAR] = [88, 19, 11];
const WIDTH = BARS_LEFT + 3 * COLUMN;

/** The chart brings its own background, because a page's theme need not be the system's. */
const STYLE = `
svg{--paper:#fff;--stripe:#f3f5f7;--ink:#1f2328;--faint:#59636e;--c0:#1a7f5a;--c1:#5b7fb8;--c2:#9a8f7d}
@media(prefers-color-scheme:dark){svg{--paper:#0d1117;--stripe:#181e26;--ink:#e6edf3;--faint:#9ba4ae;--c0:#3fb984;--c1:#7ba1dc}}
text{fill:var(--ink)}.faint{fill:var(--faint)}.bold{font-weight:bold}.title{font-size:15px}
.paper{fill:var(--paper)}.stripe{fill:var(--stripe)}.c0{fill:var(--c0)}.c1{fill:var(--c1)}.c2{fill:var(--c2)}`;

const text = (x: number, y: number, content: string, style = ''): string =>
  `<text x="${x}" y="${y}" class="${style}">${content}</text>`;
const rect = (x: number, y: number, width: number, height: number, style: string): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" class="${style}"/>`;

/** A row for each question and a column of bars for each contender, all on one linear scale. */
export function drawChart({ questions, scores }: Comparison): string {
  // One long bar of deepagents would flatten the others, so it is cut and marked.
  const most = Math.max(
    ...scores
      .slice(0, 2)
      .flatMap(answered)
      .map(({ bytes }) => bytes),
  );
  const baseline = (row: number): number => TOP + row * ROW;
  const height = baseline(questions.length + 1);

  const drawColumn = (score: Score, column: number): string[] => {
    const x = BARS_LEFT + column * COLUMN;
    const bar = (
      { bytes, isAnswered }: Pick<Cost, 'bytes' | 'isAnswered'>,
      row: number,
      style = '',
    ): string => {
      const y = baseline(row);
      if (!isAnswered) return text(x, y, 'no answer', 'faint');
      const width = Math.ceil(Math.min(1, bytes / most) * (COLUMN - LABEL_ROOM));
      const label = (bytes > most ? '» ' : '') + figure(bytes);
      return rect(x, y - BAR + 1, width, BAR, `c${column}`) + text(x + width + 4, y, label, style);
    };
    const average = { bytes: mean(score, 'bytes'), isAnswered: true };
    return [
      text(x, baseline(-1), score.name, 'bold'),
      ...score.costs.map((cost, row) => bar(cost, row)),
      bar(average, questions.length, 'bold'),
    ];
  };

  const title = 'Bytes of context to answer a question about a large tool result (less is better)';
  const method =
    'Replies and arguments, without tool definitions. The calls are scripted: no model takes part.';
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" font-family="Helvetica,Arial,sans-serif" font-size="12" role="img">`,
    `<title>${title}</title>`,
    `<style>${STYLE}</style>`,
    rect(0, 0, WIDTH, height, 'paper'),
    text(MARGIN, 24, title, 'title bold'),
    text(MARGIN, 43, method, 'faint'),
    ...questions.map(
      (question, row) =>
        (row % 2 ? '' : rect(0, baseline(row) - ROW + 5, WIDTH, ROW, 'stripe')) +
        text(MARGIN, baseline(row), question.title) +
        text(FORMAT_LEFT, baseline(row), question.format, 'faint'),
    ),
    text(MARGIN, baseline(questions.length), 'Mean for an answer', 'bold'),
    ...scores.flatMap(drawColumn),
    '</svg>\n',
  ].join('\n');
}
