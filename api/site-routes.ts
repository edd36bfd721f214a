import { z } from 'zod';
import { pingDatabase } from '../db/health.ts';
import { run } from '../shared/runs.ts';
import { siteInfoSchema } from '../shared/site.ts';
import { isAnswering } from '../workflows/messages.ts';
import { backlogSchema, readBacklogs } from './backlogs.ts';
import { unavailable } from './http/problem.ts';
import { route, type Route } from './http/route.ts';
import { startOnce, tryQuery } from './temporal.ts';

const HEALTH_CHECK_ID = 'health-check';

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
      if (!(await tryQuery(temporal, HEALTH_CHECK_ID, isAnswering))) {
        await startOnce(
          temporal,
          run('healthCheck', HEALTH_CHECK_ID, 'Queried by /healthz to see that a worker answers'),
        );
        if (!(await tryQuery(temporal, HEALTH_CHECK_ID, isAnswering))) throw unavailable('The worker');
      }
      return [200, { status: 'ok', backlogs: await readBacklogs(temporal) }];
    },
  ),
];
