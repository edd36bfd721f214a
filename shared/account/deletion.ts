import type { Address } from '../address.ts';
import { isOpen, type Deal } from '../deal/deal.ts';
import type { Party } from '../deal/events.ts';
import { openChargeback } from '../deal/money.ts';
import { nextPayoutMove, payoutStatus } from '../deal/payout.ts';
import type { Draft } from '../listing/draft.ts';

/** Something that must end before its person's account can. */
export interface Obstacle {
  text: string;
  /** The page that shows it. */
  path: string;
}

export const ERASED_TEXT = "[Erased with its writer's account]";
export const ERASED_NAME = 'A deleted account';

/** Completes a sentence that starts with the deal. Null when nothing more can be owed to or by this party. */
export function unfinishedIn(deal: Deal, role: Party): string | null {
  if (isOpen(deal)) return 'is still open';
  if (openChargeback(deal)) return 'has an open chargeback';
  if (deal.refunds.some(({ status }) => status !== 'completed')) return 'has a refund on its way';
  const isUnpaid =
    nextPayoutMove(deal) !== null || ['WAITING_FOR_ACCOUNT', 'HELD', 'FROZEN'].includes(payoutStatus(deal));
  return role === 'seller' && isUnpaid ? 'has a share that is not paid out yet' : null;
}

export const ERASED_ADDRESS: Address = {
  name: ERASED_NAME,
  phone: '',
  line1: '',
  city: '',
  state: '',
  pincode: '',
};

export function isErased({ line1 }: Address): boolean {
  return line1 === ERASED_ADDRESS.line1;
}

/** Buyers' chats are read through it, and need its prices. */
export function erasedDraft({ details }: Draft, empty: Draft): Draft {
  const { category, condition, asking_price, floor_price } = details;
  const kept = { category, condition, asking_price, floor_price };
  return {
    ...empty,
    details: { ...empty.details, ...kept, title: 'A deleted listing', seller_name: ERASED_NAME },
    isDeleted: true,
  };
}
