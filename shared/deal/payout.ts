// The seller's share at Razorpay is brought into line with the ledger, one move at a time.
import { sharePaise } from '../ledger/postings.ts';
import { MIN_PRICE_PAISE, toPaise, type Paise } from '../money.ts';
import type { Deal } from './deal.ts';
import type { DealStep, Transfer } from './events.ts';
import { keptPaise, openChargeback, sumPaise } from './money.ts';

export const PAYOUT_STATUSES = [
  'NONE',
  'WAITING_FOR_ACCOUNT',
  'HELD',
  'FROZEN',
  'RELEASED',
  'REVERSED',
] as const;
export type PayoutStatus = (typeof PAYOUT_STATUSES)[number];

export type PayoutMove =
  { kind: 'transfer'; paise: Paise } | { kind: 'reverse' | 'release'; paise: Paise; transferId: string };

/** Razorpay moves no less than a rupee. */
const LEAST_PAISE = MIN_PRICE_PAISE;

export function standingPaise({ state, amount, reversed }: Transfer): Paise {
  return state === 'FAILED' ? 0 : toPaise(amount) - toPaise(reversed);
}

export function transferredPaise({ transfers }: Deal): Paise {
  return sumPaise(transfers, standingPaise);
}

function standingIn({ transfers }: Deal, ...states: Transfer['state'][]): Transfer | undefined {
  return transfers.findLast((each) => states.includes(each.state) && standingPaise(each) >= LEAST_PAISE);
}

function isFrozen(deal: Deal): boolean {
  return deal.isFrozen || openChargeback(deal) !== undefined || (deal.problem !== null && !deal.ending);
}

export function isTransferPending(deal: Deal): boolean {
  return standingIn(deal, 'PENDING') !== undefined;
}

export function isSettled(deal: Deal): boolean {
  return standingIn(deal, 'SETTLED') !== undefined && !standingIn(deal, 'PENDING', 'HELD', 'RELEASED');
}

/** Null when Razorpay has what the ledger says, or a transfer has yet to succeed or fail. */
export function nextPayoutMove(deal: Deal): PayoutMove | null {
  if (isTransferPending(deal)) return null;
  const shortPaise = sharePaise(deal) - transferredPaise(deal);
  const held = standingIn(deal, 'HELD');
  const source = held ?? standingIn(deal, 'RELEASED', 'SETTLED');
  if (source && shortPaise <= -LEAST_PAISE)
    return {
      kind: 'reverse',
      transferId: source.transfer_id,
      paise: Math.min(-shortPaise, standingPaise(source)),
    };
  if (isFrozen(deal)) return null;
  if (shortPaise >= LEAST_PAISE) return { kind: 'transfer', paise: shortPaise };
  return held && deal.status === 'COMPLETED'
    ? { kind: 'release', transferId: held.transfer_id, paise: standingPaise(held) }
    : null;
}

/** The next move, unless it waits for the seller to add an account. */
export function possibleMove(deal: Deal): PayoutMove | null {
  const move = nextPayoutMove(deal);
  return move?.kind === 'reverse' || !deal.isAccountNeeded ? move : null;
}

/** Whether the payout's workflow has something to do or to find out. */
export function isPayoutDue(deal: Deal): boolean {
  return (
    possibleMove(deal) !== null ||
    deal.notAgainBefore !== null ||
    standingIn(deal, 'PENDING', 'RELEASED') !== undefined
  );
}

/** Whether it stays open all the same, to show the operator money on hold, a freeze or a chargeback. */
export function isPayoutWatched(deal: Deal): boolean {
  return (
    standingIn(deal, 'HELD') !== undefined ||
    openChargeback(deal) !== undefined ||
    (deal.isFrozen && payoutStatus(deal) === 'FROZEN')
  );
}

/** What a look at Razorpay that began at `lookedAtMs` leaves to be said, once its news is stored. */
export function stepAfterLook(deal: Deal, canBePaid: boolean, lookedAtMs: number): DealStep | null {
  const { kind } = nextPayoutMove(deal) ?? {};
  const isAccountNeeded = !canBePaid && (deal.isAccountNeeded || kind === 'transfer' || kind === 'release');
  if (isAccountNeeded !== deal.isAccountNeeded)
    return { event_type: isAccountNeeded ? 'PAYOUT_ACCOUNT_NEEDED' : 'PAYOUT_ACCOUNT_READY', by: 'underbid' };
  const cameToNothing =
    deal.notAgainBefore === null ? deal.payoutDelay !== null : Date.parse(deal.notAgainBefore) <= lookedAtMs;
  return cameToNothing && !possibleMove(deal) && !isTransferPending(deal)
    ? { event_type: 'PAYOUT_TRY_DROPPED', by: 'underbid' }
    : null;
}

export function payoutStatus(deal: Deal): PayoutStatus {
  if (!deal.payment || deal.handling !== 'courier') return 'NONE';
  const isAtRazorpay = standingIn(deal, 'PENDING', 'HELD') !== undefined;
  if (!isAtRazorpay && standingIn(deal, 'RELEASED', 'SETTLED')) return 'RELEASED';
  if (sharePaise(deal) < LEAST_PAISE) {
    if (isAtRazorpay) return 'FROZEN';
    return keptPaise(deal) === 0 ? 'REVERSED' : 'NONE';
  }
  if (isFrozen(deal)) return 'FROZEN';
  return deal.isAccountNeeded ? 'WAITING_FOR_ACCOUNT' : 'HELD';
}
