// The least that any stdio proxy costs: one more process, which looks at no message.
import { spawn } from 'node:child_process';

const server = spawn(process.execPath, process.argv.slice(2), {
  stdio: ['pipe', 'pipe', 'inherit'],
});
process.stdin.pipe(server.stdin);
server.stdout.pipe(process.stdout);
