import type { Row } from '../row';
import { type Comparison, compare } from './measure';
import { answered, bytesRatio, figure, mean } from './tables';

let measured: Promise<Comparison> | undefined;

/** Measured once, for the rows and for the page. */
export function contextComparison(): Promise<Comparison> {
  measured ??= compare();
  return measured;
}

function contextRow(title: string, column: 1 | 2): Row {
  return {
    title: `Context for scripted questions: our total bytes over those of ${title}`,
    goal: { better: 'lower' },
    async *measure() {
      const { scores } = await contextComparison();
      const peer = scores[column];
      const [ratio, bytes] = [bytesRatio(scores[0], peer), mean(peer, 'bytes')];
      const detail = `${figure(ratio * bytes)} / ${figure(bytes)} bytes each`;
      yield { set: `${answered(peer).length} questions`, isTuned: true, ratio, detail };
    },
  };
}

export const contextRows: Row[] = [
  contextRow('a file and a shell', 1),
  contextRow('deepagents, where it answers', 2),
];
