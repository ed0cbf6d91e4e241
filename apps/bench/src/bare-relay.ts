// The least that any stdio proxy costs: one more process, which looks at no message. With --drop it
// answers for a large result without reading it, which no proxy that keeps the result can beat.
import { spawn } from 'node:child_process';

const LARGE_BYTES = 1_000_000;
const NEWLINE = 0x0a;

const isDropping = process.argv[2] === '--drop';
const args = process.argv.slice(isDropping ? 3 : 2);
const server = spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'inherit'] });
process.stdin.pipe(server.stdin);

if (isDropping) {
  let id: unknown;
  let chunks: Buffer[] = [];
  // The benchmark's client has one request in flight at a time.
  process.stdin.on('data', (lines) => {
    id = JSON.parse(String(lines).trimEnd().split('\n').at(-1) ?? '').id;
  });
  server.stdout.on('data', (chunk: Buffer) => {
    chunks.push(chunk);
    if (chunk.at(-1) !== NEWLINE) return;
    const isLarge = chunks.reduce((bytes, { length }) => bytes + length, 0) > LARGE_BYTES;
    const result = { content: [{ type: 'text', text: '' }], structuredContent: { content: '' } };
    const stub = `${JSON.stringify({ jsonrpc: '2.0', id, result })}\n`;
    process.stdout.write(isLarge ? stub : Buffer.concat(chunks));
    chunks = [];
  });
} else server.stdout.pipe(process.stdout);
