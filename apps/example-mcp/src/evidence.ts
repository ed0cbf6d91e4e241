import { createHash } from 'node:crypto';
import {
  createEvidenceStream,
  type EvidenceSection,
  type EvidenceStream,
} from '@x/evidence-stream';
import { listFiles, readFiles, statFiles } from './files';

// Patterns, not parsers: enough to give the stream real records about a real folder.
const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py|go|rs)$/;
const SIGNATURE = /^\s*(?:(?:export|default|pub|async) )*(?:function\*?|def|func|fn) /;
const IMPORT =
  /(?:\bfrom|^import|\brequire\() ?['"]([^'"]+)['"]|^(?:from|import|use) ([\w.:]+)(?: import|;|$)/;
const HEADING = /^#{1,6} /;

/** Returns a function that gives the folder's current stream, and reads it only after a change. */
export function cacheEvidence(root: string, cursorKeys?: string[]): () => Promise<EvidenceStream> {
  let last: { stamp: string; stream: EvidenceStream } | undefined;
  return async () => {
    const stamp = JSON.stringify(await statFiles(root));
    if (last?.stamp !== stamp) {
      const { sections, generation } = await gatherEvidence(root);
      last = { stamp, stream: createEvidenceStream(sections, { generation, cursorKeys }) };
    }
    return last.stream;
  };
}

/**
 * What there is to know about the folder, and a generation that any edit changes. That comes from
 * the contents, because each replica's copy of the folder has its own change times.
 */
export async function gatherEvidence(
  root: string,
): Promise<{ sections: EvidenceSection[]; generation: string }> {
  const files = await listFiles(root);
  const signatures: object[] = [];
  const imports: object[] = [];
  const docs: Array<{ path: string; line: number; text: string }> = [];
  const hash = createHash('sha256').update(JSON.stringify(files));

  for await (const [path, lines] of readFiles(root, files)) {
    hash.update(JSON.stringify(lines));
    for (const [index, text] of lines.entries()) {
      const line = index + 1;
      if (SOURCE_FILE.test(path)) {
        if (SIGNATURE.test(text))
          signatures.push({ path, line, signature: text.replace(/[{:]$/, '').trim() });
        const found = IMPORT.exec(text);
        if (found) imports.push({ path, line, from: found[1] ?? found[2] });
      } else if (path.endsWith('.md')) {
        const segment = docs.at(-1);
        if (segment?.path === path && !HEADING.test(text)) segment.text += `\n${text}`;
        else docs.push({ path, line, text });
      }
    }
  }
  const sections = Object.entries({ files, signatures, imports, docs });
  return {
    sections: sections.map(([section, records]) => ({ section, records })),
    generation: hash.digest('hex'),
  };
}
