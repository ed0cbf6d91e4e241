// A server that writes exactly what a message's `say` spells: strings, and [string, times] pairs.
// The method `mirror` answers with the bytes of its own line.
// Without a `say`, `tools/list` gives the tools in the variable TOOLS.
const tools = JSON.parse(process.env.TOOLS ?? '[]');
let held = '';
process.stdin.setEncoding('utf8').on('data', (chunk) => {
  const lines = (held + chunk).split('\n');
  held = lines.pop();
  for (const line of lines) {
    for (const { id, method, params } of [parse(line)].flat()) {
      if (method === 'mirror')
        console.log(JSON.stringify({ jsonrpc: '2.0', id, result: { line } }));
      if (method === 'tools/list' && !params?.say)
        console.log(JSON.stringify({ jsonrpc: '2.0', id, result: { tools } }));
      for (const part of params?.say ?? []) {
        process.stdout.write(Array.isArray(part) ? part[0].repeat(part[1]) : part);
      }
    }
  }
});

function parse(line) {
  try {
    return JSON.parse(line);
  } catch {
    return { id: null, method: 'mirror' };
  }
}
