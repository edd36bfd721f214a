// Everything under /api/operator is behind `guardConsole`.
import { z } from 'zod';
import { readParticulars } from '../../db/deals/particulars.ts';
import { findDeal, type StoredDeal } from '../../db/deals/read.ts';
import { takeRuling } from '../../db/deals/requests.ts';
import { readAuditLog } from '../../db/operator/audit-log.ts';
import { dealsNeedingPerson, emailsOf, findCases, ledgerOf, siteTotals } from '../../db/operator/cases.ts';
import { readBlocks } from '../../db/operator/provider-blocks.ts';
import { isoTime } from '../../shared/events.ts';
import { textField } from '../../shared/fields.ts';
import { firstPageSchema } from '../../shared/moderation/schemas.ts';
import { toRupees } from '../../shared/money.ts';
import { caseCard, caseView } from '../../shared/operator/case.ts';
import {
  auditLogSchema,
  caseListSchema,
  caseSchema,
  rulingSchema,
  type Case,
  type CaseCard,
} from '../../shared/operator/schemas.ts';
import { DEAL_ATTRIBUTE } from '../../shared/temporal.ts';
import type { ApiContext } from '../context.ts';
import { refusalProblem, wakeAfterStep } from '../deals/steps.ts';
import { pageOf, pageQuerySchema } from '../http/paging.ts';
import { invalid, notFound } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import { actOf } from './access.ts';
import { waitingSubjects } from './moderation-views.ts';

const PAGE_SIZE = 50;
const MAX_IN_NEED = 200;

async function anyDeal({ db }: ApiContext, id: string): Promise<StoredDeal> {
  const stored = await findDeal(db, 'id', id);
  if (!stored) throw notFound('deal');
  return stored;
}

async function caseOf({ db, now, workflowsUrl }: ApiContext, stored: StoredDeal): Promise<Case> {
  const { id, buyerId, buyerName, sellerId, sellerName } = stored.contract;
  const emails = await emailsOf(db, [buyerId, sellerId]);
  return {
    ...caseView(stored, await readParticulars(db, stored), now()),
    buyer: { user_id: buyerId, name: buyerName, email: emails.get(buyerId) ?? null },
    seller: { user_id: sellerId, name: sellerName, email: emails.get(sellerId) ?? null },
    ledger: (await ledgerOf(db, id)).map(({ seq, at, kind, account, amountPaise }) => ({
      seq,
      at: at.toISOString(),
      kind,
      account,
      amount: toRupees(amountPaise),
    })),
    workflows_url: workflowsUrl && `${workflowsUrl}?query=${encodeURIComponent(`${DEAL_ATTRIBUTE}="${id}"`)}`,
  };
}

/** Those with no deadline sort after every time. */
const soonestOf = ({ needs }: CaseCard): string =>
  needs.map(({ due_at }) => due_at ?? 'never').toSorted()[0] ?? '';

export const operatorRoutes: Route[] = [
  route(
    {
      method: 'get',
      path: '/api/operator/overview',
      summary: "What needs a person, soonest due first, and the site's totals",
      replies: { 200: firstPageSchema },
    },
    async (context) => {
      const { db, now } = context;
      const { found, total } = await dealsNeedingPerson(db, MAX_IN_NEED);
      const { sales, held, commission } = await siteTotals(db);
      const overview = {
        deals: found
          .map((stored) => caseCard(stored, now()))
          .toSorted((a, b) => soonestOf(a).localeCompare(soonestOf(b))),
        more_deals: Math.max(0, total - found.length),
        providers: (await readBlocks(db)).map(({ message, since }) => ({
          text: message,
          since: isoTime(since?.getTime() ?? now()),
        })),
        ...(await waitingSubjects(context)),
        sales: toRupees(sales),
        held: toRupees(held),
        commission: toRupees(commission),
      };
      return [200, overview];
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/operator/deals',
      summary: "Find deals by id, order number, a party's email, payment or tracking number",
      query: z.object({ q: textField(254, 0).default('') }),
      replies: { 200: caseListSchema },
    },
    async ({ db, now }, { query }) => [
      200,
      { deals: (await findCases(db, query.q, PAGE_SIZE)).map((stored) => caseCard(stored, now())) },
    ],
  ),

  route(
    {
      method: 'get',
      path: '/api/operator/deals/:id',
      summary: "Any deal, with both parties' words and its ledger",
      replies: { 200: caseSchema },
    },
    async (context, { id }) => [200, await caseOf(context, await anyDeal(context, id))],
  ),

  route(
    {
      method: 'post',
      path: '/api/operator/deals/:id/rulings',
      summary: 'Refund, decide a problem for the seller, or freeze a payout',
      body: rulingSchema,
      replies: { 200: caseSchema },
    },
    async (context, call) => {
      const { action, amount = null, reason } = call.body;
      const { deal } = await anyDeal(context, call.id);
      if (amount !== null && action !== 'refund') throw invalid('amount', 'goes only with a refund');
      const ruling = { action, amountPaise: amount, note: reason };
      const { before, after, refusal } = await takeRuling(context.db, deal.id, ruling, {
        ...actOf(call),
        atMs: context.now(),
      });
      if (refusal) throw refusalProblem(refusal);
      await wakeAfterStep(context, before.deal, 'operatorStep');
      return [200, await caseOf(context, after)];
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/operator/audit-log',
      summary: 'All that operators have done, newest first',
      query: pageQuerySchema,
      replies: { 200: auditLogSchema },
    },
    async ({ db }, { query }) => {
      const { page, next } = pageOf(
        await readAuditLog(db, query.before, PAGE_SIZE + 1),
        PAGE_SIZE,
        ({ id }) => id,
      );
      return [
        200,
        {
          entries: page.map(({ id, createdAt, ...entry }) => ({
            entry_id: id,
            at: createdAt.toISOString(),
            ...entry,
          })),
          next,
        },
      ];
    },
  ),
];
