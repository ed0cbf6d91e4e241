export default {
  entry: ['src/main.ts', 'src/replica-main.ts'],
  format: 'esm',
  target: 'node20',
  clean: true,
  noExternal: ['@x/testing'],
};
