// Publishes the versions that the scope's registry lacks. It never falls back on npm's default
// registry, where the scope may belong to someone else.
import { execFileSync, spawnSync } from 'node:child_process';

const registry = execFileSync('npm', ['config', 'get', '@x:registry'], { encoding: 'utf8' }).trim();
if (!URL.canParse(registry)) {
  console.error('Name the registry to publish to first: npm config set @x:registry URL');
  process.exit(1);
}
const env = { ...process.env, npm_config_registry: registry };
process.exit(spawnSync('changeset', ['publish'], { env, stdio: 'inherit' }).status ?? 1);
