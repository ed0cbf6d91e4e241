export default {
  entry: ['src/main.ts', 'src/server.ts'],
  format: 'esm',
  target: 'node20',
  noExternal: ['@x/testing'],
  clean: true,
};
