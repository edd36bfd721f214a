import type { Client } from '@temporalio/client';
import { z } from 'zod';
import { BACKGROUND_QUEUE, TASK_QUEUE } from '../shared/temporal.ts';
import { unavailable } from './http/problem.ts';
import { CALL_DEADLINE_MS, within } from './temporal.ts';

export const backlogSchema = z.object({
  task_queue: z.string(),
  tasks: z.int().describe('Waiting for a worker. Temporal gives an estimate'),
  oldest_seconds: z.int(),
});
export type Backlog = z.infer<typeof backlogSchema>;

/** By Temporal's numbers for workflow tasks and activity tasks. */
const TASK_TYPES = [1, 2];

export function readBacklogs(client: Client): Promise<Backlog[]> {
  const { namespace } = client.options;
  async function backlogOf(name: string): Promise<Backlog> {
    const replies = await Promise.all(
      TASK_TYPES.map((taskQueueType) =>
        client.workflowService.describeTaskQueue({
          namespace,
          taskQueue: { name },
          taskQueueType,
          reportStats: true,
        }),
      ),
    );
    const ages = replies.map(({ stats }) => Number(stats?.approximateBacklogAge?.seconds ?? 0));
    return {
      task_queue: name,
      tasks: replies.reduce((sum, { stats }) => sum + Number(stats?.approximateBacklogCount ?? 0), 0),
      oldest_seconds: Math.max(...ages),
    };
  }
  return within(client, CALL_DEADLINE_MS, () =>
    Promise.all([TASK_QUEUE, BACKGROUND_QUEUE].map(backlogOf)).catch(() => {
      throw unavailable('Temporal');
    }),
  );
}
