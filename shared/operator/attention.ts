// What about a deal will not mend itself.
import type { Deal } from '../deal/deal.ts';
import { openChargeback } from '../deal/money.ts';
import { payoutStatus } from '../deal/payout.ts';
import { formatRupees } from '../money.ts';

export const NEED_KINDS = [
  'contested',
  'chargeback',
  'refund_failed',
  'payout_delayed',
  'frozen',
  'unknown',
] as const;

export interface Need {
  kind: (typeof NEED_KINDS)[number];
  text: string;
  due_at: string | null;
}

export function consolePathOf(dealId: string): string {
  return `/operator/deals/${dealId}`;
}

export function needsOf(deal: Deal): Need[] {
  const chargeback = openChargeback(deal);
  const failed = deal.refunds.find(({ status }) => status === 'failed');
  const silent = deal.silentSince.razorpay === undefined ? 'The courier' : 'Razorpay';
  const texts: Record<Need['kind'], string | false | null | undefined> = {
    contested:
      deal.status === 'CONTESTED' && 'A problem waits for your decision. With none, the buyer is refunded.',
    chargeback:
      chargeback &&
      `A chargeback of ${formatRupees(chargeback.amount)} is open. Accept or contest it in Razorpay's dashboard.`,
    refund_failed:
      !chargeback &&
      failed &&
      `A refund of ${formatRupees(failed.amount)} failed. It is tried again each day, or you can make it in Razorpay's dashboard.`,
    payout_delayed:
      deal.payoutDelay &&
      "Razorpay is not moving the seller's share. Its dashboard or the payout's workflow shows why.",
    frozen:
      deal.isFrozen && payoutStatus(deal) === 'FROZEN' && "The seller's share is frozen until you lift that.",
    unknown: deal.needsOperator && `${silent} owes an answer, and the deal waits for it.`,
  };
  const deadlines: Partial<Record<Need['kind'], string | null>> = {
    contested: deal.dueAt,
    chargeback: chargeback?.respond_by ?? null,
  };
  return NEED_KINDS.flatMap((kind) => {
    const text = texts[kind];
    return text ? { kind, text, due_at: deadlines[kind] ?? null } : [];
  });
}
