import { join } from 'node:path';
import { run } from '../command.mjs';
import { workspacesIn } from '../workspace.mjs';

/** Packs the built packages and returns the tarballs. Only pnpm turns `workspace:` into versions. */
export async function packAll(destination) {
  const tarballs = [];
  for (const { name, folder, manifest } of workspacesIn('packages')) {
    const tarball = join(destination, `x-${name}-${manifest.version}.tgz`);
    await run('pnpm', ['pack', '--out', tarball], { cwd: folder });
    tarballs.push(tarball);
  }
  return tarballs;
}
