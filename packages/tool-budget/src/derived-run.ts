import { createHash } from 'node:crypto';
import { type Entry, type EntryStore, type SavedEntry, toJson } from '@x/budget-core';
import type { Work } from '@x/budget-core/internal';
import { hashOf, type Measured } from './measure';
import { ToolRun } from './tool-run';

/** A ref holds 16 bytes. This many name the result, and the last one numbers its parts. */
const RESULT_BYTES = 15;

/** The hash from which the refs of a result are made: that of its call and its content. */
export function* digestOf(id: unknown, tool: string | undefined, result: Measured): Work<Buffer> {
  const json = toJson([[id, tool], yield* hashOf(result)]);
  return createHash('sha256').update(json).digest();
}

/** Whether a ref is that of the result with this digest, or of a part such as its structured content. */
export function isRefOf(ref: string, digest: Buffer): boolean {
  return ref.startsWith(`res_${digest.toString('base64url', 0, RESULT_BYTES)}`);
}

/** A run whose refs follow from its result, so that its view is the same whenever it is made. */
export class DerivedRun extends ToolRun {
  /** The parts of the result, by their refs. */
  readonly saved: Map<string, { entry: Entry; digest: Buffer }> = new Map();
  readonly #digest: Buffer;

  constructor(digest: Buffer, ...run: ConstructorParameters<typeof ToolRun>) {
    super(...run);
    this.#digest = digest;
  }

  /** None: what another store has today it may not have tomorrow, so a view must not depend on that. */
  override get stores(): EntryStore[] {
    return [];
  }

  protected override async save(entry: Entry): Promise<SavedEntry> {
    const digest = Buffer.from(this.#digest);
    digest[RESULT_BYTES] = this.saved.size;
    const saved = await this.store.saveEntry(entry, undefined, digest);
    this.saved.set(saved.ref, { entry, digest });
    return saved;
  }
}
