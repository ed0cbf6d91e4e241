/** One value per process under `name`, shared by the ESM and CJS builds of a package. */
export function processWide<T>(name: string, create: () => T): T {
  const key = Symbol.for(`context-budget.${name}`);
  const slots = globalThis as Record<symbol, T | undefined>;
  slots[key] ??= create();
  return slots[key];
}
