export default {
  entry: ['src/main.ts', 'src/server.ts', 'src/bare-relay.ts'],
  format: 'esm',
  target: 'node20',
  noExternal: ['@x/testing'],
  clean: true,
};
