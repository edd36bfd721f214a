import { setHandler } from '@temporalio/workflow';
import { keyed } from '../../shared/events.ts';
import { formatPaise } from '../../shared/money.ts';
import type { SettlementEventBody } from '../../shared/settlement/settlement.ts';
import { escapeMarkdown } from '../../shared/temporal.ts';
import { decision, records } from '../calls.ts';
import { onCancel } from '../cancellation.ts';
import type { Journal } from '../journal.ts';
import { authorizePayment, declineDeal, paymentReported } from '../messages.ts';
import { showOutcome } from '../operator.ts';
import { awaitAuthorization } from './authorization.ts';
import { paid, type Deal, type Ending, type SettleInput } from './deal.ts';
import { collectPayment } from './payment.ts';

/** Takes an agreed price to PAID, DECLINED or EXPIRED, and says whether it was paid. Both doors call this. */
export async function settle(
  input: SettleInput,
  journal: Pick<Journal<SettlementEventBody>, 'record'>,
): Promise<boolean> {
  const dealId = input.contract.id;
  const heard: Deal['heard'] = { authorizations: [], isDeclined: false, isPaymentReported: false };
  setHandler(authorizePayment, (said) => {
    if (said.dealId === dealId) heard.authorizations.push(said);
  });
  setHandler(declineDeal, (said) => void (heard.isDeclined ||= said.dealId === dealId));
  onCancel(() => (heard.isDeclined = true));
  setHandler(paymentReported, () => void (heard.isPaymentReported = true));
  const deal: Deal = {
    ...input,
    heard,
    record: (step, occasion = '') => journal.record({ ...step, deal_id: dealId }, dealId + occasion),
  };

  const ending = await awaitAuthorization(deal);
  if (ending) return conclude(deal, ending);
  if (await conclude(deal, await collectPayment(deal))) return true;
  // A payment may have slipped in since the last look, and a link is still open.
  await records('Have the deal checked once more').startReconcilingDeal(dealId);
  return false;
}

/** Postgres has the last word: a payment applied a moment before the deal closed still pays for it. */
async function conclude({ contract, record }: Deal, proposed: Ending): Promise<boolean> {
  const event = keyed({ ...proposed, deal_id: contract.id }, contract.id, Date.now());
  const account = await (proposed.event_type === 'PAYMENT_VERIFIED'
    ? records('Look for surplus payments').readDealAccount(contract.id)
    : decision('Close the deal to payments').closeDeal(contract, event));

  if (account.appliedPaymentId !== null) {
    await record(paid(account.appliedPaymentId));
    showOutcome('PAID', `Paid ${formatPaise(contract.amountPaise)} with ${account.appliedPaymentId}.`);
    if (account.owed.length > 0) await records('Start the refunds').startRefunds(account.owed);
    return true;
  }

  await record(proposed);
  if (proposed.event_type === 'DEAL_EXPIRED') showOutcome('EXPIRED', escapeMarkdown(proposed.cause));
  else showOutcome('DECLINED', 'The buyer declined.');
  return false;
}
