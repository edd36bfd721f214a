import type { Aftermath } from '../../shared/deal/aftermath.ts';
import type { Chargeback, Transfer } from '../../shared/deal/events.ts';
import { sumPaise } from '../../shared/deal/money.ts';
import { isoTime } from '../../shared/events.ts';
import { toRupees } from '../../shared/money.ts';
import { SECOND_MS } from '../../shared/time.ts';
import type { Dispute, ProviderRefund, RazorpayClient } from './razorpay.ts';
import type { Transfer as RouteTransfer } from './route.ts';

/** The same for as long as there is nothing new to know of it. */
export function markOf({ id, status }: { id: string; status: string }): string {
  return `${id}/${status}`;
}

/** A dispute is also closed by a refund, or when the bank drops it. */
function asChargeback({ id, status, amount, amount_deducted, respond_by }: Dispute): Chargeback {
  const isLost = status === 'lost' || (status === 'closed' && amount_deducted > 0);
  return {
    dispute_id: id,
    state: isLost ? 'LOST' : ['won', 'closed'].includes(status) ? 'WON' : 'OPENED',
    amount: toRupees((isLost && amount_deducted) || amount),
    is_ours_to_refund: isLost && amount_deducted === 0,
    respond_by: respond_by === null ? null : isoTime(respond_by * SECOND_MS),
  };
}

function stateOf({ status, on_hold, settlement_status }: RouteTransfer): Transfer['state'] {
  if (status === 'failed') return 'FAILED';
  if (status === 'created' || status === 'pending') return 'PENDING';
  if (settlement_status === 'settled') return 'SETTLED';
  return on_hold || status === 'reversed' ? 'HELD' : 'RELEASED';
}

export function asTransfer(transfer: RouteTransfer): Transfer {
  const { id, amount, amount_reversed, fees } = transfer;
  return {
    transfer_id: id,
    state: stateOf(transfer),
    amount: toRupees(amount),
    reversed: toRupees(amount_reversed),
    fee: toRupees(fees),
  };
}

interface TakenBack {
  refunds: ProviderRefund[];
  news: Pick<Aftermath, 'refundedPaise' | 'chargebacks'>;
  /** Only the payout's own look stores these. Until then reconciliation finds the news unseen, and wakes it. */
  seen: string[];
}

/** What has left a payment for the buyer's side: its refunds, as Razorpay lists them, and its chargebacks. */
export async function readTakenBack(razorpay: RazorpayClient, paymentId: string): Promise<TakenBack> {
  const [refunds, disputes] = await Promise.all([
    razorpay.refundsOfPayment(paymentId),
    razorpay.disputesOfPayment(paymentId),
  ]);
  const news = {
    refundedPaise: sumPaise(refunds, ({ status, amount }) => (status === 'failed' ? 0 : amount)),
    chargebacks: disputes.map(asChargeback),
  };
  return { refunds, news, seen: [...refunds, ...disputes].map(markOf) };
}
