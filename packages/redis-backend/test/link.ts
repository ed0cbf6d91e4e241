import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';

/** A way to the server on `port` that carries at most `bytesPerMs` towards it. Gives its URL. */
export async function startSlowLink(port, bytesPerMs) {
  const link = createServer(async (near) => {
    const far = connect(port, '127.0.0.1').on('error', () => {});
    far.pipe(near);
    try {
      for await (const chunk of near) {
        await sleep(chunk.length / bytesPerMs);
        far.write(chunk);
      }
    } catch {
      // The client has gone.
    }
    far.destroy();
  });
  await once(link.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void link.close());
  return `redis://127.0.0.1:${link.address().port}`;
}
