import { readdirSync } from 'node:fs';
import { basename } from 'node:path';

/** Each file in `src/adapters` is an entry of its own, which `exports` finds by this name. */
export function adapterEntries(packageFolder: string): Record<string, string> {
  const folder = `${packageFolder}/src/adapters`;
  return Object.fromEntries(
    readdirSync(folder).map((file) => [`adapter-${basename(file, '.ts')}`, `${folder}/${file}`]),
  );
}
