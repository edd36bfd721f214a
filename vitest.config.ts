import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['**/*.test.ts'],
    globalSetup: ['tests/support/test-server.ts'],
    // Generous, because they only catch a hang: no test here measures speed.
    testTimeout: 60_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000, interval: 100 } },
    // Most files start servers of their own.
    maxWorkers: 2,
  },
});
