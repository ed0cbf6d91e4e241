// npm runs this when it installs the repository from a git URL. pnpm runs it after every install
// in a checkout, where nothing needs the root bundle.
if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  const { build } = await import('tsup');
  await build({ config: 'tsup.bundle.ts' });
}
