import { Entry, toJson } from '@x/budget-core';
import { type Custody, notes } from '@x/result-reader';
import type { Fields } from '../fields';
import { bytesUpTo } from '../json/sent-bytes';
import type { ToolRun } from '../tool-run';
import { type Contents, jsonEntry, maxExtraBytes } from './contents';

/** Where a result's contents were stored, or why they were not. */
export interface Kept {
  custody: Custody;
  /** For the receipt: the blocks' other fields if they are small, and the refs of other parts. */
  fields: Fields;
}

/** Stores each part of a result. If one cannot be stored, the result counts as not kept. */
export async function keepAll(
  run: ToolRun,
  { entry, ref, isPage, structured, meta, blockFields }: Contents,
  maxBytes: number,
  isSecret: boolean,
): Promise<Kept> {
  const isInline = bytesUpTo(blockFields, maxBytes) <= maxExtraBytes(maxBytes);
  const aside = {
    structured_ref: structured,
    meta_ref: meta,
    blocks_ref: isInline ? undefined : await jsonEntry(run, blockFields),
  };
  const blocks = isInline && blockFields ? JSON.parse(toJson(blockFields)) : undefined;
  const fields: Fields = { blocks, note: isPage ? notes.onePage : undefined };

  run.signal?.throwIfAborted();
  // The main entry goes in last, so that its own parts can never evict it.
  for (const [name, part] of Object.entries(aside)) {
    if (!part) continue;
    const custody = await run.keep(part, isSecret);
    if (custody.ref === null) return { custody, fields: { blocks } };
    fields[name] = custody.ref;
  }
  const structuredRef = fields.structured_ref as string | undefined;
  const main = new Entry(entry.kind, entry.bytes, entry.layout, structuredRef);
  const custody = ref ? { ref } : await run.keep(main, isSecret);
  return { custody, fields: custody.ref === null ? { blocks } : fields };
}
