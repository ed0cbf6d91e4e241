/** What one scope may hold. */
export interface ScopeQuota {
  maxEntries: number;
  /** Counts bodies only. */
  maxBytes: number;
  /** How long an entry lives after it is saved. Reading does not extend it. */
  ttlMs: number;
}

/** An entry as a backend holds it: a small head that describes it, and its bytes. */
export interface BackendRecord {
  head: Buffer;
  body: Buffer;
}

/**
 * Shared storage under an asynchronous result or answer store. A scope is any string, and no call
 * may reach another scope's records. A method that cannot answer rejects soon; it never hangs.
 */
export interface Backend {
  /**
   * In one atomic step, saves the record and evicts the scope's oldest ones down to its quota.
   * Resolves to the number evicted. The `spared` refs, which fit beside the record, are passed over.
   */
  save(
    scope: string,
    ref: string,
    record: BackendRecord,
    quota: ScopeQuota,
    spared?: readonly string[],
  ): Promise<number>;
  /** The record's head, or `undefined` if it is unknown, expired or evicted. */
  readHead(scope: string, ref: string): Promise<Buffer | undefined>;
  /** A non-empty range of the record's body, or `undefined` if the record is gone. */
  readBody(scope: string, ref: string, start: number, end: number): Promise<Buffer | undefined>;
  /** Removes a record and frees its share of the quota. Resolves to whether there was one. */
  delete?(scope: string, ref: string): Promise<boolean>;
}
