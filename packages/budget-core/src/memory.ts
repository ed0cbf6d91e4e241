// Each default limit that guards memory is a share of what the process has, up to a fixed size.
// `docs/limits.md` lists the shares, which leave room for Node and the application.

export const MIB: number = 1024 * 1024;

const { navigator } = globalThis as { navigator?: { userAgent?: string } };

/** Absent in runtimes that imitate Node, where the calls below may ask for a permission or make a figure up. */
const node = /^(?:Bun|Deno|Cloudflare)/.test(navigator?.userAgent ?? '')
  ? undefined
  : globalThis.process;

/** The limit of the process's container, or else the machine's memory. */
function memoryBytes(): number {
  const os = node?.getBuiltinModule?.('node:os');
  return os ? Math.min(os.totalmem(), node?.constrainedMemory() || Infinity) : Infinity;
}

/** This share of the process's memory in whole MiB, but at most `maxBytes`. */
export function shareOfMemory(share: number, maxBytes: number = Infinity): number {
  return Math.min(maxBytes, Math.ceil((memoryBytes() * share) / MIB) * MIB);
}

/** The same for JavaScript objects, which also have to fit the heap of this thread. */
export function shareOfHeap(share: number, maxBytes: number = Infinity): number {
  const heap = node?.getBuiltinModule?.('node:v8').getHeapStatistics();
  return shareOfMemory(share, Math.min(maxBytes, heap?.heap_size_limit ?? Infinity));
}
