export default {
  entry: ['src/main.ts', 'src/subagent-worker.ts', 'src/demo.ts'],
  format: 'esm',
  target: 'node20',
  clean: true,
};
