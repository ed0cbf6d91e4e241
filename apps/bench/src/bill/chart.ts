import { figure } from '../context/tables';
import type { Bills } from './compare';

const [MARGIN, BARS_LEFT, COLUMN, LABEL_ROOM] = [12, 290, 250, 64];
const [TOP, ROW, BAR] = [92, 24, 14];
const WIDTH = BARS_LEFT + 2 * COLUMN;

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

/** A row for each policy, with a bar for its bill and one for its largest prompt. */
export function drawChart({ runCount, bills }: Bills): string {
  const baseline = (row: number): number => TOP + row * ROW;
  const height = baseline(bills.length) - BAR / 2;

  const drawColumn = (
    column: number,
    name: string,
    values: number[],
    label: (value: number) => string,
  ): string[] => {
    const x = BARS_LEFT + column * COLUMN;
    const bars = values.map((value, row) => {
      const policy = bills[row]?.policy;
      const style = policy?.name.startsWith('context-budget')
        ? 'c0'
        : policy?.isLossless
          ? 'c1'
          : 'c2';
      const width = Math.ceil((value / Math.max(...values)) * (COLUMN - LABEL_ROOM));
      return (
        rect(x, baseline(row) - BAR + 3, width, BAR, style) +
        text(x + width + 4, baseline(row), label(value))
      );
    });
    return [text(x, baseline(-1), name, 'bold'), ...bars];
  };

  const title = `The input of ${runCount} recorded agent runs (less is better)`;
  const method = 'A replay with prompt caching. No live model takes part.';
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" font-family="Helvetica,Arial,sans-serif" font-size="12" role="img">`,
    `<title>${title}</title>`,
    `<style>${STYLE}</style>`,
    rect(0, 0, WIDTH, height, 'paper'),
    text(MARGIN, 24, title, 'title bold'),
    text(MARGIN, 43, method, 'faint'),
    ...bills.map(
      ({ policy }, row) =>
        (row % 2 ? '' : rect(0, baseline(row) - ROW + 8, WIDTH, ROW, 'stripe')) +
        text(MARGIN, baseline(row), policy.name + (policy.isLossless ? '' : ' (loses results)')),
    ),
    ...drawColumn(
      0,
      'Bill, over that of doing nothing',
      bills.map(({ cost }) => cost / bills[0].cost),
      (share) => share.toFixed(2),
    ),
    ...drawColumn(
      1,
      'Largest prompt, in tokens',
      bills.map(({ largestPrompt }) => largestPrompt),
      figure,
    ),
    '</svg>\n',
  ].join('\n');
}
