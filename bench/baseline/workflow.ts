import { proxyLocalActivities } from '@temporalio/workflow';

const { nothing } = proxyLocalActivities<{ nothing(): Promise<void> }>({ startToCloseTimeout: '10s' });

export async function bare(): Promise<void> {
  for (let step = 0; step < 7; step++) await nothing();
}
