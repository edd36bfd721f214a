// A chargeback, from the customer's complaint to the bank's verdict.
import { nowSeconds } from '../books.ts';
import { existing, Refusal } from '../refusal.ts';
import { addToBalance, SITE } from './balances.ts';
import { disputes, newId, payments, type Dispute } from './entities.ts';
import type { Gateway } from './gateway.ts';

const RESPOND_WITHIN_SECONDS = 3 * 24 * 3600;

export async function openDispute(
  gateway: Gateway,
  paymentId: string,
  asked: number | undefined,
): Promise<Dispute> {
  const payment = existing(await payments.find(gateway.tx, paymentId));
  if (payment.status !== 'captured') throw new Refusal('Only a captured payment can be disputed');
  const earlier = await disputes.list(gateway.tx, { reference: paymentId });
  const left = earlier
    .filter(({ status }) => status !== 'won')
    .reduce((paise, { amount }) => paise - amount, payment.amount - payment.amount_refunded);
  const amount = asked ?? left;
  if (amount > left || amount <= 0) throw new Refusal('That is more than is left of the payment');
  const dispute = await disputes.save(gateway.tx, {
    id: newId('disp'),
    entity: 'dispute',
    payment_id: paymentId,
    amount,
    currency: payment.currency,
    amount_deducted: 0,
    reason_code: 'chargeback',
    respond_by: nowSeconds() + RESPOND_WITHIN_SECONDS,
    status: 'open',
    phase: 'chargeback',
    created_at: nowSeconds(),
  });
  await gateway.announce('payment.dispute.created', { payment, dispute });
  return dispute;
}

export async function decideDispute(gateway: Gateway, id: string, status: 'won' | 'lost'): Promise<Dispute> {
  const open = existing(await disputes.find(gateway.tx, id));
  if (open.status !== 'open') throw new Refusal(`This dispute is already ${open.status}`);
  const amount_deducted = status === 'lost' ? open.amount : 0;
  const dispute = await disputes.save(gateway.tx, { ...open, status, amount_deducted });
  await addToBalance(gateway.tx, SITE, -amount_deducted);
  const payment = existing(await payments.find(gateway.tx, dispute.payment_id));
  await gateway.announce(`payment.dispute.${status}`, { payment, dispute });
  return dispute;
}
