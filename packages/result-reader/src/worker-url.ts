/** This file lies directly in `src`, so the path is the same from there and from `dist`. */
export const WORKER_URL: URL = new URL('../dist/worker.js', import.meta.url);
