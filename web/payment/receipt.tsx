import type { ReactNode } from 'react';
import { formatRupees } from '../../shared/money.ts';
import type { Settlement } from '../../shared/settlement/schemas.ts';
import { formatDateTime } from '../lib/format.ts';
import { Facts } from '../ui/facts.tsx';
import { Notice } from '../ui/notice.tsx';

interface ReceiptProps {
  settlement: Settlement;
  /** What was bought, and from whom. */
  purchase: Record<string, ReactNode>;
}

export function PaymentFacts({ settlement, purchase }: ReceiptProps): ReactNode {
  const { amount, paid_at, payment_id, order_id } = settlement;
  return (
    <Facts
      facts={{
        ...purchase,
        'Amount paid': formatRupees(amount),
        'Paid on': paid_at && formatDateTime(paid_at),
        Payment: payment_id && <code>{payment_id}</code>,
        Order: order_id && <code>{order_id}</code>,
      }}
    />
  );
}

export function Receipt(receipt: ReceiptProps): ReactNode {
  return (
    <section className="stack tight" aria-label="Receipt">
      <PaymentFacts {...receipt} />
      <Notice title="This was a test payment.">No money moved.</Notice>
    </section>
  );
}
