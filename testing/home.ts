// Each test file gets a home folder of its own, so that no proxy writes to the real user's cache.
// The SDKs' stdio clients pass these three variables on to a server, but not XDG_CACHE_HOME.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const home = mkdtempSync(join(tmpdir(), 'context-budget-home-'));
Object.assign(process.env, { HOME: home, USERPROFILE: home, LOCALAPPDATA: home });
Reflect.deleteProperty(process.env, 'XDG_CACHE_HOME');

afterAll(() => rmSync(home, { recursive: true, force: true, maxRetries: 3 }));
