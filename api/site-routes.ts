import type { Client } from '@temporalio/client';
import { z } from 'zod';
import { pingDatabase } from '../db/health.ts';
import { run } from '../shared/runs.ts';
import { siteInfoSchema } from '../shared/site.ts';
import { isAnswering } from '../workflows/messages.ts';
import { backlogSchema, readBacklogs } from './backlogs.ts';
import { Problem, unavailable } from './http/problem.ts';
import { route, type Route } from './http/route.ts';
import { startOnce, tryQuery } from './temporal.ts';

const HEALTH_CHECK_ID = 'health-check';

async function doesWorkerAnswer(temporal: Client): Promise<boolean> {
  if (await tryQuery(temporal, HEALTH_CHECK_ID, isAnswering)) return true;
  await startOnce(
    temporal,
    run('healthCheck', HEALTH_CHECK_ID, 'Queried by /healthz to see that a worker answers'),
  );
  return (await tryQuery(temporal, HEALTH_CHECK_ID, isAnswering)) === true;
}

export const siteRoutes: Route[] = [
  route(
    {
      method: 'get',
      path: '/api/site',
      allowsAgents: true,
      summary: 'What this installation has set up',
      replies: { 200: siteInfoSchema },
    },
    async ({ site }) => [200, site],
  ),

  route(
    {
      method: 'get',
      path: '/healthz',
      summary: '200 once the database, Temporal and a worker answer, with the backlog of each task queue',
      replies: { 200: z.object({ status: z.literal('ok'), backlogs: z.array(backlogSchema) }) },
    },
    async ({ db, temporal }) => {
      await pingDatabase(db);
      const [backlogs, isServed] = await Promise.all([readBacklogs(temporal), doesWorkerAnswer(temporal)]);
      // The backlogs say most when no worker gets round to answering.
      if (!isServed) throw new Problem(503, unavailable('The worker').message, undefined, { backlogs });
      return [200, { status: 'ok', backlogs }];
    },
  ),
];
