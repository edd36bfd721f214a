import { defaultExclude, defineConfig } from 'vitest/config';

/** Temporal's runtime is set up once in a process. One of these needs it with metrics on, and one as it comes. */
const NEEDS_OWN_PROCESS = ['tests/api/models-and-metrics.test.ts', 'tests/workflows/example.test.ts'];
/** These run the built programs as an operator does, and need PostgreSQL and a full clone. */
const DEPLOYED = ['tests/{processes,upgrade}/*.test.ts'];

// Generous, because they only catch a hang: no test here measures speed.
const patience = {
  testTimeout: 120_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 45_000, interval: 200 } },
};

// The workers and their servers fill every core, so collecting garbage often, or on other threads, only adds work.
const thrift = {
  execArgv: [
    '--min-semi-space-size=64',
    '--max-semi-space-size=64',
    '--single-threaded-gc',
    '--no-flush-bytecode',
  ],
  env: { GOGC: '400', GOMAXPROCS: '1' },
};

export default defineConfig({
  test: {
    globalSetup: ['tests/support/global-setup.ts'],
    // Most files start servers of their own, and spend much of their time waiting on them.
    maxWorkers: 3,
    projects: [
      // Loading the product takes seconds, so files share a process. Each has its own database and Temporal server.
      {
        test: {
          ...patience,
          ...thrift,
          name: 'underbid',
          exclude: [...defaultExclude, ...NEEDS_OWN_PROCESS, ...DEPLOYED],
          isolate: false,
        },
      },
      { test: { ...patience, name: 'isolated', include: NEEDS_OWN_PROCESS } },
      { test: { ...patience, ...thrift, name: 'deployed', include: DEPLOYED, isolate: false } },
    ],
  },
});
