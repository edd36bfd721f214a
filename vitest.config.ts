import { defaultExclude, defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Temporal's runtime is set up once in a process, and this file needs it with metrics on. */
const NEEDS_OWN_PROCESS = ['tests/api/models-and-metrics.test.ts'];

// Generous, because they only catch a hang: no test here measures speed.
const patience = {
  testTimeout: 120_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 45_000, interval: 200 } },
};

/** Files go by size, and the upgrade's is small, though it takes longest. Started last, it would run alone. */
class UpgradeFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isUpgrade = ({ moduleId }: TestSpecification): boolean => moduleId.includes('/tests/upgrade/');
    const sorted = await super.sort(files);
    return [...sorted.filter(isUpgrade), ...sorted.filter((file) => !isUpgrade(file))];
  }
}

export default defineConfig({
  test: {
    globalSetup: ['tests/support/global-setup.ts'],
    // Most files start servers of their own, and spend much of their time waiting on them.
    maxWorkers: 3,
    sequence: { sequencer: UpgradeFirst },
    projects: [
      // Loading the product takes seconds, so files share a process. Each has its own database and Temporal server.
      {
        test: {
          ...patience,
          name: 'underbid',
          exclude: [...defaultExclude, ...NEEDS_OWN_PROCESS],
          isolate: false,
        },
      },
      { test: { ...patience, name: 'isolated', include: NEEDS_OWN_PROCESS } },
    ],
  },
});
