import type { ReactNode } from 'react';
import { formatRupees } from '../../shared/money.ts';
import type { Settlement } from '../../shared/settlement/schemas.ts';
import { Button } from '../ui/button.tsx';
import { Deadline } from '../ui/deadline.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import type { Payment } from './use-payment.ts';

interface PaymentStepProps {
  settlement: Settlement;
  payment: Payment;
}

/** What a buyer can do about a deal that is still open, and by when. */
export function PaymentStep({ settlement, payment }: PaymentStepProps): ReactNode {
  const isAuthorized = settlement.status !== 'DEAL_FOUND';
  return (
    <div className="stack tight">
      <PaymentProgress settlement={settlement} payment={payment} />
      <ErrorNotice error={payment.error} />
      <div className="actions">
        <Button variant="primary" isBusy={payment.isPaying} onClick={payment.pay}>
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
    </div>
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
