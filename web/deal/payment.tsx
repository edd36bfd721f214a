import { useEffect, useRef, type ReactNode } from 'react';
import { MAX_UPI_PAISE, whyUnpayable } from '../../shared/deal/caps.ts';
import type { CheckoutOrder } from '../../shared/deal/payment-schemas.ts';
import { formatPaise, toPaise } from '../../shared/money.ts';
import { useSite } from '../lib/site.ts';
import { useForm } from '../lib/use-form.ts';
import { Button } from '../ui/button.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { AddressFields, addressFrom, addressValues } from './address-fields.tsx';
import { openCheckout } from './checkout.ts';
import { NextStep } from './next-step.tsx';
import { doorPath, takeStep, type DealProps } from './use-deal.ts';
import { useProof } from './use-proof.ts';

type PaymentReply = CheckoutOrder | { url: string } | { status: string };

/** The buyer's next step, with the means to authorize and pay when that is what it asks for. */
export function Payment({ deal }: DealProps): ReactNode {
  const { next_step, settlement, handling, negotiation_id } = deal;
  const proof = useProof(deal);
  const maxPayment = useSite().data?.max_payment;
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);

  const isPaying = next_step?.action === 'pay';
  const needsAddress = handling === 'courier' && !isPaying;
  const form = useForm({
    draft: `address/${negotiation_id ?? deal.deal_id}`,
    initial: addressValues(deal.tried_address ?? deal.delivery_address),
    send: async (values) => {
      const path = `${doorPath(deal)}/payment/${negotiation_id ? 'order' : 'link'}`;
      const reply = await takeStep<PaymentReply>(deal, path, {
        deal_id: deal.deal_id,
        ...(needsAddress && { address: addressFrom(values) }),
      });
      // Checkout opens only in answer to this press. An order that comes later brings a Pay button.
      if (!isShown.current) return;
      if (!('order_id' in reply)) return 'url' in reply ? location.assign(reply.url) : undefined;
      const paid = await openCheckout(deal.deal_id, reply);
      if (paid) proof.report(paid);
    },
  });

  if (isPaying && proof.isReporting) {
    return <Notice title="We are confirming your payment.">Do not pay again.</Notice>;
  }
  const amountPaise = toPaise(deal.amount);
  const unpayable =
    next_step?.action === 'authorize' && maxPayment && whyUnpayable(amountPaise, toPaise(maxPayment));
  if (unpayable)
    return (
      <Notice tone="caution" title="This deal cannot be paid.">
        {unpayable}
      </Notice>
    );
  const amount = formatPaise(amountPaise);
  const isAsked = isPaying || next_step?.action === 'authorize';
  const addressProblem = needsAddress && !form.field('address.pincode').error && settlement?.address_problem;
  return (
    <>
      <NextStep deal={deal} />
      <ErrorNotice error={deal.ending ? null : proof.refusal} />
      {/* The form stays through the wait that its own press begins, so that a refusal finds its field. */}
      {(isAsked || form.isSending) && (
        <form className="stack tight" onSubmit={form.onSubmit} noValidate>
          {needsAddress && (
            <>
              <h3>Deliver to</h3>
              <AddressFields
                legend="Delivery address"
                field={form.field}
                isForInvoice={deal.seller_gstin !== null}
              />
            </>
          )}
          {addressProblem && <Notice tone="caution">{addressProblem}</Notice>}
          {isPaying && settlement?.last_failure && (
            <Notice tone="caution" title="That payment did not go through. You can try again.">
              {settlement.last_failure.reason}
            </Notice>
          )}
          {amountPaise > MAX_UPI_PAISE && (
            <p className="hint">
              UPI takes at most {formatPaise(MAX_UPI_PAISE)}, so pay by card or netbanking.
            </p>
          )}
          <ErrorNotice error={form.error} />
          {isPaying && settlement?.link_url ? (
            <a className="button primary" href={settlement.link_url}>
              Pay {amount}
            </a>
          ) : (
            <Button type="submit" variant="primary" isBusy={form.isSending}>
              {isPaying ? 'Pay' : 'Authorize and pay'} {amount}
            </Button>
          )}
          {isPaying && (
            <p className="hint">
              Paid just now? Do not pay again. It shows here within a minute, or when Razorpay is back if it
              is down.
            </p>
          )}
        </form>
      )}
    </>
  );
}
