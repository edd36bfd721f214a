// Everything under /api/operator is behind `guardConsole`.
import { z } from 'zod';
import { findUser } from '../../db/accounts/access.ts';
import type { Outcome } from '../../db/moderation/deals.ts';
import { decideOn } from '../../db/moderation/decisions.ts';
import { findSubject } from '../../db/moderation/subjects.ts';
import { setSuspension } from '../../db/moderation/suspension.ts';
import { textField } from '../../shared/fields.ts';
import {
  accountDecisionSchema,
  accountListSchema,
  accountSchema,
  decisionSchema,
  subjectSchema,
  type Account,
  type SubjectView,
} from '../../shared/moderation/schemas.ts';
import type { ApiContext } from '../context.ts';
import { wake } from '../deals/steps.ts';
import { notFound, Problem } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import { actOf } from './access.ts';
import { accountView, personView, subjectView } from './moderation-views.ts';

async function anyAccount(context: ApiContext, id: string): Promise<Account> {
  const user = await findUser(context.db, 'id', id);
  if (!user) throw notFound('account');
  return accountView(context, user);
}

async function anySubject(context: ApiContext, id: string): Promise<SubjectView> {
  const subject = await findSubject(context.db, id);
  if (!subject) throw notFound('listing, item, shop or chat');
  return subjectView(context, subject);
}

/** The decision stands with Temporal down: reconciliation wakes a workflow that was missed. */
async function carryOut(context: ApiContext, outcome: Outcome): Promise<void> {
  if ('refusal' in outcome) throw new Problem(409, outcome.refusal);
  await Promise.allSettled(outcome.calledOff.map((deal) => wake(context, deal, 'cancelDeal')));
}

export const moderationRoutes: Route[] = [
  route(
    {
      method: 'get',
      path: '/api/operator/accounts',
      summary: 'Find an account by its email',
      query: z.object({ email: textField(254, 0).toLowerCase().default('') }),
      replies: { 200: accountListSchema },
    },
    async ({ db }, { query }) => {
      const user = await findUser(db, 'email', query.email);
      return [200, { accounts: user ? [personView(user)] : [] }];
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/operator/accounts/:id',
      summary: 'Any account, with what it sells and its paid deals',
      replies: { 200: accountSchema },
    },
    async (context, { id }) => [200, await anyAccount(context, id)],
  ),

  route(
    {
      method: 'post',
      path: '/api/operator/accounts/:id/decisions',
      summary: 'Suspend an account and call off its unpaid deals, or restore it',
      body: accountDecisionSchema,
      replies: { 200: accountSchema },
    },
    async (context, call) => {
      const { action, reason } = call.body;
      await anyAccount(context, call.id);
      const ruled = { ...actOf(call), reason, atMs: context.now() };
      await carryOut(context, await setSuspension(context.db, call.id, action === 'suspend', ruled));
      return [200, await anyAccount(context, call.id)];
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/operator/subjects/:id',
      summary: "Any listing, shop's item, shop or chat, with its reports",
      replies: { 200: subjectSchema },
    },
    async (context, { id }) => [200, await anySubject(context, id)],
  ),

  route(
    {
      method: 'post',
      path: '/api/operator/subjects/:id/decisions',
      summary:
        'Take it down and call off its unpaid deals, put it back, approve its words, or dismiss its reports',
      body: decisionSchema,
      replies: { 200: subjectSchema },
    },
    async (context, call) => {
      const { action, reason, doubts_key = null } = call.body;
      await anySubject(context, call.id);
      const ruled = { ...actOf(call), reason, atMs: context.now() };
      await carryOut(context, await decideOn(context.db, call.id, action, doubts_key, ruled));
      return [200, await anySubject(context, call.id)];
    },
  ),
];
