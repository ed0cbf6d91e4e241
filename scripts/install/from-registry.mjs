import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { workspacesIn } from '../workspace.mjs';
import { checkCommand } from './consumers.mjs';
import { installInto } from './project.mjs';
import { publishCopy } from './publish.mjs';
import { withVerdaccio } from './verdaccio.mjs';

export function checkRegistry(folder, report) {
  return withVerdaccio(join(folder, 'verdaccio'), async (registry) => {
    await publishCopy(join(folder, 'workspace'), registry);
    for (const { manifest } of workspacesIn('packages')) {
      const { ok } = await fetch(`${registry}${manifest.name}/${manifest.version}`);
      assert.ok(ok, `${manifest.name} was not published.`);
    }
    report('changeset publish sends every package to a Verdaccio on loopback');

    const installWithout = async (name, unwanted) => {
      const project = join(folder, name);
      const npmrc = `@x:registry=${registry}\nnoproxy=127.0.0.1\n`;
      await installInto(project, [`@x/${name}`], { npmrc });
      const paths = readdirSync(join(project, 'node_modules'), { recursive: true });
      const found = paths.find((path) => unwanted.test(path));
      assert.ok(!found, `@x/${name} brings ${found}`);
      return project;
    };
    await installWithout('result-store', /modelcontextprotocol|wasm|redis/);
    report('@x/result-store brings no MCP SDK, wasm or Redis');
    const project = await installWithout('mcp-budget', /redis|^(?:ai|langchain|@openai)$/);
    report('@x/mcp-budget brings no Redis and no agent framework');
    await checkCommand(project, report);
  });
}
