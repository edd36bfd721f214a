import type { ReactNode } from 'react';
import { formatRupees } from '../../shared/money.ts';
import type { Settlement } from '../../shared/settlement/schemas.ts';
import { useForm } from '../lib/use-form.ts';
import { AddressFields, addressFrom, addressValues, checkAddress } from '../shipment/address-fields.tsx';
import { Button } from '../ui/button.tsx';
import { Deadline } from '../ui/deadline.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import type { Payment } from './use-payment.ts';

interface PaymentStepProps {
  settlement: Settlement;
  payment: Payment;
  /** Goods will be sent, so authorizing takes an address. */
  isShipped: boolean;
}

/** What a buyer can do about a deal that is still open, and by when. */
export function PaymentStep({ settlement, payment, isShipped }: PaymentStepProps): ReactNode {
  const isAuthorized = settlement.status !== 'DEAL_FOUND';
  const needsAddress = isShipped && !isAuthorized;
  const form = useForm({
    initial: addressValues(),
    check: (values) => (needsAddress ? checkAddress(values) : {}),
    send: (values) => payment.pay(needsAddress ? { address: addressFrom(values) } : {}),
  });
  return (
    <form className="stack tight" onSubmit={form.onSubmit} noValidate>
      {needsAddress && (
        <>
          <div className="divided">
            <h3>Deliver to</h3>
            <p className="hint">The item is held for you, and the price includes delivery.</p>
          </div>
          <AddressFields legend="Delivery address" field={form.field} />
        </>
      )}
      <PaymentProgress settlement={settlement} payment={payment} />
      <ErrorNotice error={payment.error ?? form.error} />
      <div className="actions">
        <Button type="submit" variant="primary" isBusy={payment.isPaying}>
          {isAuthorized ? 'Pay' : 'Authorize and pay'} {formatRupees(settlement.amount)}
        </Button>
        <Button isBusy={payment.isDeclining} onClick={payment.decline}>
          Decline
        </Button>
      </div>
      {settlement.expires_at && (
        <p className="hint">
          {isAuthorized ? 'Pay' : 'Authorize'} by <Deadline at={settlement.expires_at} />, or the deal
          expires.
        </p>
      )}
    </form>
  );
}

interface PaymentProgressProps {
  settlement: Settlement;
  payment: Pick<Payment, 'isPaying' | 'isConfirming'>;
}

export function PaymentProgress({ settlement, payment }: PaymentProgressProps): ReactNode {
  if (settlement.is_provider_delayed) {
    return (
      <Notice tone="caution" title="The payment provider is not answering.">
        We are still trying. Your authorization is kept, and nothing has been charged.
      </Notice>
    );
  }
  if (settlement.status === 'AUTHORIZED' || (settlement.status === 'DEAL_FOUND' && payment.isPaying)) {
    return <Notice>Setting up your payment…</Notice>;
  }
  if (settlement.address_problem) return <Notice tone="caution">{settlement.address_problem}</Notice>;
  if (payment.isConfirming) {
    return (
      <Notice title="Confirming your payment.">
        There is no need to pay again, and you can close this page.
      </Notice>
    );
  }
  return (
    settlement.last_failure && (
      <Notice tone="caution" title="That payment did not go through. You can try again.">
        {settlement.last_failure.reason}
      </Notice>
    )
  );
}
