import { isDeepStrictEqual } from 'node:util';
import type { Db } from '../../db/database.ts';
import { storeAftermath } from '../../db/deals/payouts.ts';
import { getDeal, type StoredDeal } from '../../db/deals/read.ts';
import { stepDeal, withDeal } from '../../db/deals/steps.ts';
import { readPayee } from '../../db/payout-accounts.ts';
import type { Aftermath } from '../../shared/deal/aftermath.ts';
import type { Deal } from '../../shared/deal/deal.ts';
import type { Transfer } from '../../shared/deal/events.ts';
import { isPayoutDue, nextPayoutMove, stepAfterLook, type PayoutMove } from '../../shared/deal/payout.ts';
import { isoTime } from '../../shared/events.ts';
import { requireTimeForOneCall } from '../attempt-time.ts';
import { asTransfer, markOf, readTakenBack } from '../payments/aftermath.ts';
import type { RazorpayClient } from '../payments/razorpay.ts';
import { noneWithoutRoute } from '../payments/route.ts';

export interface Reviewed {
  deal: Deal;
  /** The deal's own workflow has yet to hear of something. */
  isUnheard: boolean;
}

export interface PayoutActivities {
  readAftermath(dealId: string): Promise<Aftermath>;
  /** Stores what Razorpay showed, and whether the seller can be paid. */
  recordAftermath(dealId: string, aftermath: Aftermath, lookedAtMs: number, atMs: number): Promise<Reviewed>;
  /**
   * Razorpay takes no idempotency key for these. So the try is stored first, and whoever else would make a move must
   * wait until its result is seen or `pauseMs` have passed. It does nothing if the deal no longer calls for this move.
   */
  movePayout(dealId: string, move: PayoutMove, atMs: number, pauseMs: number): Promise<void>;
  recordPayoutDelay(dealId: string, cause: string, atMs: number): Promise<void>;
}

async function accountOf(tx: Db, { contract }: StoredDeal): Promise<string | null> {
  return (await readPayee(tx, contract.sellerId ?? ''))?.accountId ?? null;
}

export function payoutActivities(db: Db, razorpay: RazorpayClient): PayoutActivities {
  async function readNewsOf(dealId: string): Promise<Partial<Aftermath>> {
    return (await readTakenBack(razorpay, (await getDeal(db, dealId)).deal.payment?.id ?? '')).news;
  }

  async function make(deal: Deal, move: PayoutMove, accountId: string): Promise<Transfer> {
    const { route } = razorpay;
    switch (move.kind) {
      case 'transfer':
        return asTransfer(
          await route.transfer(deal.payment?.id ?? '', {
            accountId,
            amountPaise: move.paise,
            dealId: deal.id,
          }),
        );
      case 'release':
        return asTransfer(await route.release(move.transferId));
      case 'reverse':
        await route.reverse(move.transferId, move.paise);
        return asTransfer(await route.fetchTransfer(move.transferId));
    }
  }

  return {
    async readAftermath(dealId) {
      const { payment, wasPayoutTried } = (await getDeal(db, dealId)).deal;
      const paymentId = payment?.id ?? '';
      const listed = razorpay.route.transfersOfPayment(paymentId);
      const [{ news, seen }, transfers] = await Promise.all([
        readTakenBack(razorpay, paymentId),
        wasPayoutTried ? listed : listed.catch(noneWithoutRoute),
      ]);
      return { ...news, transfers: transfers.map(asTransfer), seen: [...seen, ...transfers.map(markOf)] };
    },

    recordAftermath: (dealId, aftermath, lookedAtMs, atMs) =>
      withDeal(db, dealId, async (tx, before) => {
        let stored = await storeAftermath(tx, before, aftermath, atMs);
        const canBePaid = (await accountOf(tx, stored)) !== null;
        const step = stepAfterLook(stored.deal, canBePaid, lookedAtMs);
        stored = step ? await stepDeal(tx, stored, step, { atMs }) : stored;
        return { deal: stored.deal, isUnheard: stored.contract.isUnheard };
      }),

    async movePayout(dealId, move, atMs, pauseMs) {
      // The workflow's look may be older than the deal's end, or than an outage, and a release cannot be undone.
      const news = move.kind === 'release' ? await readNewsOf(dealId) : {};
      const startedAtMs = Math.max(atMs, Date.now());
      const claim = await withDeal(db, dealId, async (tx, before) => {
        const stored = await storeAftermath(tx, before, news, atMs);
        const { deal } = stored;
        const accountId = move.kind === 'reverse' ? '' : await accountOf(tx, stored);
        const isFree = deal.notAgainBefore === null || Date.parse(deal.notAgainBefore) <= atMs;
        if (!isFree || accountId === null || !isDeepStrictEqual(nextPayoutMove(deal), move)) return null;
        const step = {
          event_type: 'PAYOUT_TRIED',
          by: 'underbid',
          not_again_before: isoTime(startedAtMs + pauseMs),
        } as const;
        await stepDeal(tx, stored, step, { atMs });
        return { deal, accountId };
      });
      if (!claim) return;
      requireTimeForOneCall();
      // The reply is stored too, since Razorpay's list may lag behind it.
      const transfers = [await make(claim.deal, move, claim.accountId)];
      await withDeal(db, dealId, (tx, stored) => storeAftermath(tx, stored, { transfers }, atMs));
    },

    recordPayoutDelay: (dealId, cause, atMs) =>
      withDeal(db, dealId, async (tx, stored) => {
        if (isPayoutDue(stored.deal) && !stored.deal.payoutDelay)
          await stepDeal(tx, stored, { event_type: 'PAYOUT_DELAYED', by: 'underbid', cause }, { atMs });
      }),
  };
}
