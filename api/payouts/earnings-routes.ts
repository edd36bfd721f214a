import { z } from 'zod';
import { earningsByDeal, earningsByMonth, linesOfMonth, pilesOf } from '../../db/earnings.ts';
import { soldSince } from '../../db/ledger.ts';
import { readPayee } from '../../db/payout-accounts.ts';
import { earningsSchema, monthField, taxpayerSchema } from '../../shared/earnings/schemas.ts';
import { stageOf, totalsOf } from '../../shared/earnings/totals.ts';
import { writeMonth } from '../../shared/earnings/write-month.ts';
import { financialYearStart } from '../../shared/ledger/rates.ts';
import { toRupees } from '../../shared/money.ts';
import { requireUser } from '../accounts/caller.ts';
import { pageOf, pageQuerySchema } from '../http/paging.ts';
import { route, type Route } from '../http/route.ts';

const PAGE_SIZE = 30;
const EXPORT_PATH = '/api/earnings/export';

export const earningsRoutes: Route[] = [
  route(
    {
      method: 'get',
      path: '/api/earnings',
      summary: 'What your sales have earned: held, on its way and paid',
      query: pageQuerySchema,
      replies: { 200: earningsSchema },
    },
    async ({ db }, { caller, query }) => {
      const sellerId = requireUser(caller);
      const rows = await earningsByDeal(db, sellerId, query.before, PAGE_SIZE + 1);
      const { page, next } = pageOf(rows, PAGE_SIZE, (row) => row.id);
      const deals = page.map((row) => ({
        deal_id: row.id,
        title: row.title,
        paid_at: row.firstAt.toISOString(),
        amount: toRupees(row.amountPaise),
        net: toRupees(row.netPaise),
        stage: stageOf(row),
      }));
      const months = (await earningsByMonth(db, sellerId)).map(({ month, netPaise }) => ({
        month,
        net: toRupees(netPaise),
        csv_url: `${EXPORT_PATH}?month=${month}`,
      }));
      return [200, { totals: totalsOf(await pilesOf(db, sellerId)), months, deals, next }];
    },
  ),

  route(
    {
      method: 'get',
      path: EXPORT_PATH,
      summary: 'One Indian calendar month of it as a CSV file, with a row for each deal',
      query: z.object({ month: monthField }),
      download: { type: 'text/csv' },
      replies: { 200: z.string() },
    },
    async ({ db }, { caller, query: { month }, response }) => {
      const file = writeMonth(await linesOfMonth(db, requireUser(caller), month));
      response.attachment(`earnings-${month}.csv`);
      return [200, file];
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/earnings/taxpayer',
      summary: 'What decides whether TDS comes off your next sale',
      replies: { 200: taxpayerSchema },
    },
    async ({ db, now }, { caller }) => {
      const sellerId = requireUser(caller);
      const soldPaise = await soldSince(db, sellerId, financialYearStart(now()));
      const is_individual = (await readPayee(db, sellerId))?.isIndividual ?? null;
      return [200, { is_individual, sold_this_year: toRupees(soldPaise) }];
    },
  ),
];
