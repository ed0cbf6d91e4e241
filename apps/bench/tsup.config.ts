export default {
  entry: ['src/main.ts', 'src/server.ts', 'src/bare-relay.ts', 'src/first-request.ts'],
  format: 'esm',
  target: 'node20',
  noExternal: ['@x/testing'],
  clean: true,
};
