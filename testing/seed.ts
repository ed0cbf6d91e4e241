import fc from 'fast-check';

// Property tests are the same on every run. `SEED=7 npm test` tries other inputs.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20270102), numRuns: 100 });
