// Reading a whole stream, as each contender's users would.
import * as ours from '@x/evidence-stream';
import { peers } from './peers';

type Sections = ours.EvidenceSection[];
type Packer = Pick<typeof ours, 'packEvidenceStream'>;

export const BUDGET: number = ours.DEFAULT_RESPONSE_BYTES;
const START: ours.EvidenceStreamPosition = { sectionIndex: 0, offset: 0 };
const ENVELOPE_BYTES = 600;
export const IDENTITY = { workflow: 'bench', domain: 'data', generation: '1' } as const;

export function toSections(records: unknown[]): Sections {
  const third = Math.ceil(records.length / 3);
  return [0, 1, 2].map((i) => ({
    section: `part${i}`,
    records: records.slice(i * third, (i + 1) * third),
  }));
}

export function packAll({ packEvidenceStream }: Packer, sections: Sections): ours.EvidencePage[] {
  const pages: ours.EvidencePage[] = [];
  for (let at: ours.EvidenceStreamPosition | undefined = START; at; at = pages.at(-1)?.next) {
    const page = packEvidenceStream(sections, at, BUDGET, ENVELOPE_BYTES);
    if (page.unrepresentable) throw new Error('A record of this set is larger than a page.');
    pages.push(page);
  }
  return pages;
}

export function streamAll(sections: Sections, onPage: (text: string) => void): void {
  const stream = ours.createEvidenceStream(sections, IDENTITY);
  let cursor: string | undefined;
  do {
    const page = stream.page({ cursor });
    onPage(page.text);
    cursor = page.cursor;
  } while (cursor);
}

/** openlore has the parts, from which its users assemble the same pages. */
export function streamAllWithOpenlore(sections: Sections, onPage: (text: string) => void): void {
  const { packEvidenceStream, trimPageToBudget, encodeEvidenceCursor } = peers.openlore;
  const write = ({ next, included, omitted, records }: ours.EvidencePage): string => {
    const fixed = { v: 1, w: 'bench', d: 'data', g: '1', x: '', b: BUDGET, m: 1e6, r: '' };
    const cursor = next && encodeEvidenceCursor({ ...fixed, s: next.sectionIndex, o: next.offset });
    const state = next ? 'partial' : 'complete';
    return JSON.stringify({ receipt: { state, included, omitted, cursor }, evidence: records });
  };
  for (let at: ours.EvidenceStreamPosition | undefined = START; at; ) {
    const page = packEvidenceStream(sections, at, BUDGET, ENVELOPE_BYTES);
    trimPageToBudget(page, sections, BUDGET, (trimmed) => Buffer.byteLength(write(trimmed)));
    onPage(write(page));
    at = page.next;
  }
}
