import { and, eq, or } from 'drizzle-orm';
import { nextNews, type Aftermath } from '../../shared/deal/aftermath.ts';
import type { Rates } from '../../shared/ledger/postings.ts';
import { financialYearStart, ratesFor } from '../../shared/ledger/rates.ts';
import type { Tariff } from '../../shared/ledger/schemas.ts';
import type { Db } from '../database.ts';
import { soldSince } from '../ledger.ts';
import { readPayee } from '../payout-accounts.ts';
import { deals } from '../schema/deals.ts';
import { payoutAccounts } from '../schema/payout-accounts.ts';
import { noteSeen } from './payments.ts';
import type { DealRow, StoredDeal } from './read.ts';
import { markUnheard, stepDeal } from './steps.ts';

const NO_RATES = { commission_percent: 0, gst_percent: 0, tcs_percent: 0, tds_percent: 0 };

/** Call it once the sale is in the ledger. A seller who has given no account counts as an individual, unless registered for GST. */
export async function ratesOfSale(
  tx: Db,
  { sellerId, tax }: DealRow,
  tariff: Tariff,
  atMs: number,
): Promise<Rates> {
  if (sellerId === null) return NO_RATES;
  return ratesFor(tariff, {
    gstPercent: tax?.ratePercent ?? null,
    isIndividual: (await readPayee(tx, sellerId))?.isIndividual ?? tax === null,
    soldPaise: await soldSince(tx, sellerId, financialYearStart(atMs)),
  });
}

/** Call it inside `withDeal`. News of a refund or a chargeback is also for the deal's own workflow to hear. */
export async function storeAftermath(
  tx: Db,
  before: StoredDeal,
  aftermath: Partial<Aftermath>,
  atMs: number,
): Promise<StoredDeal> {
  let stored = before;
  for (let step = nextNews(stored.deal, aftermath); step; step = nextNews(stored.deal, aftermath)) {
    const { refusal, ...after } = await stepDeal(tx, stored, step, { atMs });
    if (refusal) throw new Error(`Razorpay's news of deal ${stored.deal.id} was refused: ${refusal.reason}`);
    stored = 'transfer' in step ? after : await markUnheard(tx, after);
  }
  if (aftermath.seen) await noteSeen(tx, before.deal.payment?.id ?? '', aftermath.seen);
  return stored;
}

/** The payouts with work to do, or that wait for an account which can now be paid. With `accountId`, only that account's. */
export function duePayouts(db: Db, accountId?: string): Promise<Pick<DealRow, 'id' | 'payoutStatus'>[]> {
  const canNowBePaid = and(
    eq(deals.payoutStatus, 'WAITING_FOR_ACCOUNT'),
    eq(payoutAccounts.status, 'ACTIVE'),
  );
  return db
    .select({ id: deals.id, payoutStatus: deals.payoutStatus })
    .from(deals)
    .leftJoin(payoutAccounts, eq(payoutAccounts.ownerId, deals.sellerId))
    .where(
      and(
        or(eq(deals.isPayoutDue, true), canNowBePaid),
        accountId === undefined ? undefined : eq(payoutAccounts.id, accountId),
      ),
    );
}
