import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { packAll } from './install/pack.mjs';
import { root } from './workspace.mjs';

const folder = join(root, 'tarballs');
rmSync(folder, { recursive: true, force: true });
console.log((await packAll(folder)).join('\n'));
