import { z } from 'zod';
import { deleteAccount } from '../../db/accounts/deletion.ts';
import { HOUR_MS } from '../../shared/time.ts';
import { listingMoved } from '../../workflows/messages.ts';
import { holdersOf, spend, type Limit } from '../http/limits.ts';
import { invalid, Problem } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import { signalIfRunning } from '../temporal.ts';
import { withCookies } from './auth.ts';
import { requireUser } from './caller.ts';
import { dataOf } from './download.ts';
import { confirmPassword, typedPassword } from './password.ts';

const DOWNLOADS: Limit = { of: 'downloads an hour', windowMs: HOUR_MS, max: { person: 10 } };
const NAMED_OBSTACLES = 5;

export const dataRoutes: Route[] = [
  route(
    {
      method: 'get',
      path: '/api/account/data',
      summary: 'Download all that the site holds of yours',
      download: { name: 'underbid-data.json', type: 'application/json' },
      replies: { 200: z.unknown().meta({ type: 'object' }) },
    },
    async (context, { caller }) => {
      const userId = requireUser(caller);
      await spend(context.db, DOWNLOADS, holdersOf(caller));
      return [200, JSON.stringify(await dataOf(context, userId), null, 2)];
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/auth/delete-user',
      summary: 'Delete your account. A 409 lists what must finish first, in `obstacles`',
      body: z.object({ password: typedPassword.optional().describe('A guest has none') }),
      replies: { 200: z.object({ success: z.boolean() }) },
    },
    async (context, call) => {
      const { db, auth, temporal, now } = context;
      const userId = requireUser(call.caller);
      if (!call.caller.isGuest) {
        if (!call.body.password) throw invalid('password', 'is required to delete your account');
        await confirmPassword(context, call, call.body.password);
      }
      const result = await deleteAccount(db, userId, now());
      if ('obstacles' in result) {
        const named = result.obstacles.slice(0, NAMED_OBSTACLES).map(({ text }) => text);
        const unnamed = result.obstacles.length - named.length;
        const detail = [
          'Your account cannot be deleted yet.',
          ...named,
          unnamed > 0 ? `And ${unnamed} more.` : [],
        ];
        throw new Problem(409, detail.flat().join(' '), undefined, result);
      }
      // A listing's workflow that misses this ends at its own deadline.
      await Promise.allSettled(result.listingIds.map((id) => signalIfRunning(temporal, id, listingMoved)));
      return [200, await withCookies(call, (options) => auth.api.signOut(options))];
    },
  ),
];
