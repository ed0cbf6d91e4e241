import type { Costs } from './measure';

const COLOURS = ['#1a7f5a', '#5b7fb8', '#9a8f7d'];
const [WIDTH, LEFT, TOP, BAR, GAP, LABEL_ROOM] = [760, 235, 64, 15, 14, 130];

/** Horizontal bars on a linear scale. A hollow bar is context spent without reaching the answer. */
export function drawChart(all: Costs): string {
  const contenders = all[0]?.costs.map(({ contender }) => contender) ?? [];
  const groupHeight = contenders.length * BAR + GAP;
  const height = TOP + all.length * groupHeight;
  const most = Math.max(...all.flatMap(({ costs }) => costs.map(({ bytes }) => bytes)));

  const legend = contenders.map(
    (name, i) =>
      `<rect x="${LEFT + i * 130}" y="37" width="11" height="11" fill="${COLOURS[i]}"/><text x="${LEFT + i * 130 + 16}" y="47">${name}</text>`,
  );
  const groups = all.flatMap(({ title, costs }, group) => {
    const top = TOP + group * groupHeight;
    const bars = costs.map(({ bytes, isAnswered }, i) => {
      const width = Math.max(1, Math.round((bytes / most) * (WIDTH - LEFT - LABEL_ROOM)));
      const y = top + i * BAR;
      const label = `${bytes.toLocaleString('en')}${isAnswered ? '' : ', no answer'}`;
      return `<rect x="${LEFT}" y="${y}" width="${width}" height="${BAR - 4}" stroke="${COLOURS[i]}" fill="${isAnswered ? COLOURS[i] : 'none'}"/><text x="${LEFT + width + 6}" y="${y + 10}" font-size="11">${label}</text>`;
    });
    return [`<text x="${LEFT - 10}" y="${top + 25}" text-anchor="end">${title}</text>`, ...bars];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" font-family="sans-serif" font-size="12" fill="#222" role="img">`,
    '<title>Bytes of context per question</title>',
    `<rect width="${WIDTH}" height="${height}" fill="#fff"/>`,
    `<text x="${LEFT}" y="22" font-size="15" font-weight="bold">Bytes of context per question (less is better)</text>`,
    ...legend,
    ...groups,
    '</svg>\n',
  ].join('\n');
}
