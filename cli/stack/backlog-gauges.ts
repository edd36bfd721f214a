import type { Client } from '@temporalio/client';
import { Runtime } from '@temporalio/worker';
import { readBacklogs } from '../../api/backlogs.ts';
import { SECOND_MS } from '../../shared/time.ts';

const READ_EVERY_MS = 10 * SECOND_MS;

/** Keeps each task queue's backlog in the metrics. Returns the function that stops it. */
export function keepBacklogGauges(client: Client): () => void {
  const { metricMeter } = Runtime.instance();
  const tasks = metricMeter.createGauge(
    'underbid_backlog_tasks',
    'int',
    undefined,
    'Tasks that wait for a worker',
  );
  const age = metricMeter.createGauge(
    'underbid_backlog_age_seconds',
    'int',
    undefined,
    'How long the oldest has waited',
  );

  async function read(): Promise<void> {
    // The last values stand through an outage, which the SDK's own metrics show.
    for (const { task_queue, ...backlog } of await readBacklogs(client).catch(() => [])) {
      tasks.set(backlog.tasks, { task_queue });
      age.set(backlog.oldest_seconds, { task_queue });
    }
  }
  void read();
  const timer = setInterval(() => void read(), READ_EVERY_MS);
  return () => clearInterval(timer);
}
